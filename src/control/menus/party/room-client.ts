import { signal, type Signal } from '@preact/signals-core';
import { encode } from 'uqr';
import type { MatchState } from '../../../model/state';
import { createBot } from '../../bots/bot';
import type { JoinRoom, RoomEnd, RoomLink } from '../../formats/rooms/link';
import type { Emote, Hello, RoomNews, RoomRequest, Roster } from '../../formats/rooms/messages';
import { releaseMark } from '../../formats/rooms/release';
import { NewsReader, writeJson, writeOrders } from '../../formats/rooms/wire';
import { STAND_IN, type MatchPlan } from '../../session/plan';
import { PredictedSession } from '../../session/predicted-session';
import type { Seat } from '../../session/seats';
import { ServerClock } from '../../session/server-clock';
import type { Session } from '../../session/session';
import { Refusal } from '../../words/message';
import { CHASSIS } from '../garage';
import { BigScreen, type BigScreenNeeds } from './big-screen';
import type { Sitter } from './couch';
import type { Party } from './party';

/** Between the two, the link is called what it was, so that the words do not flicker. */
const POOR_PING_MS = { above: 220, below: 180 };

export interface RoomClientOptions {
  join: JoinRoom;
  /** Milliseconds that never go back. */
  clock(): number;
  autopilot: boolean;
  customCar: string | undefined;
  /** Given to a device that joins as one. */
  bigScreen?: BigScreenNeeds;
  /** The room has turned to a match, or with no plan to a lobby. */
  onSession(party: Party, session: Session, plan: MatchPlan | undefined): void;
  onEmote(name: string, emote: Emote): void;
  onEnd(reason: RoomEnd): void;
}

/** An imported model stays on this device, so only its owner sees it. */
function seatsOf(
  { you, seats, members }: Roster,
  customCar: string | undefined,
  couch: readonly Sitter[],
): Seat[] {
  return seats.map(({ member, isBotDriving, ...entrant }) => {
    const here = members.find(({ id, at }) => id === member && at === you);
    const person = couch.find(({ id }) => id === here?.slot);
    const isLocal = member === you || person?.device !== undefined;
    return {
      ...entrant,
      customCar: member === you && entrant.body === CHASSIS ? customCar : undefined,
      driver: isLocal ? 'local' : isBotDriving ? 'bot' : 'remote',
      person: person?.id,
      sharesScreen: here !== undefined,
      isMarkedBot: member !== you && !here && isBotDriving,
      isFriend: member !== undefined && member !== you && !here && !isBotDriving,
      bot: STAND_IN,
    };
  });
}

/** Keeps this device in step with a room. */
export class RoomClient implements Party {
  desyncs = 0;
  private invited: Party['invitation'] | undefined;
  private readonly bigScreen: BigScreen | undefined;
  /** The couch as the session last had it. */
  private seatedCouch: readonly Sitter[] | undefined;
  private readonly reader = new NewsReader();
  private readonly told: Signal<Roster | undefined> = signal();
  private readonly strength = signal<Party['signal']>('good');
  private clock: ServerClock;
  private hasRejoined = false;
  private heat: { number: number; session: PredictedSession } | undefined;

  static async enter(
    code: string | undefined,
    hello: Omit<Hello, 'token' | 'release'>,
    options: RoomClientOptions,
  ): Promise<RoomClient> {
    const link = await options.join(
      code,
      { ...hello, release: releaseMark() },
      {
        onBytes: (bytes) => client.hear(bytes),
        onLink(isUp) {
          client.strength.value = isUp ? 'good' : 'lost';
          client.hasRejoined = true;
          client.bigScreen?.startOver();
        },
        onEnd: options.onEnd,
      },
    );
    const client: RoomClient = new RoomClient(link, options);
    return client;
  }

  private constructor(
    private readonly link: RoomLink,
    private readonly options: RoomClientOptions,
  ) {
    const { bigScreen } = options;
    this.bigScreen = bigScreen && new BigScreen(bigScreen, (request) => this.ask(request));
    this.clock = new ServerClock(options.clock);
  }

  get isBigScreen(): boolean {
    return this.bigScreen !== undefined;
  }

  /** A big screen's QR code names the screen, so that whoever scans it may be a pad there. */
  get invitation(): Party['invitation'] {
    if (this.invited) return this.invited;
    const url = this.isBigScreen ? `${this.address}&at=${this.roster.you}` : this.address;
    return (this.invited = { code: this.code, url, qr: encode(url, { border: 0 }).data });
  }

  get address(): string {
    return new URL(`?room=${this.code}`, this.link.pageUrl).href;
  }

  get code(): string {
    return this.link.code;
  }

  get roster(): Roster {
    if (!this.told.value) throw new Refusal({ key: 'room.end.unreachable' });
    return this.told.value;
  }

  get isHost(): boolean {
    return this.roster.you === this.roster.host;
  }

  get signal(): Party['signal'] {
    return this.strength.value;
  }

  get pingMs(): number {
    return this.clock.pingMs;
  }

  ask(request: RoomRequest): void {
    this.link.send(writeJson(request));
  }

  leave(): void {
    this.ask({ type: 'leave' });
    this.link.leave();
  }

  private hear(bytes: Uint8Array): void {
    const news = this.reader.read(bytes);
    switch (news.type) {
      case 'relay':
        this.heat?.session.hear(news);
        this.followCouch();
        if (this.pingMs > POOR_PING_MS.above) this.strength.value = 'poor';
        if (this.pingMs < POOR_PING_MS.below) this.strength.value = 'good';
        return;
      case 'roster':
        // The roster of a new heat comes just before its state, and is not about the old one.
        if (news.roster.heat === this.heat?.number) this.seat(this.heat.session, news.roster);
        this.told.value = news.roster;
        return;
      case 'state':
        return this.takeState(news);
      case 'emote': {
        const name = this.roster.members.find(({ id }) => id === news.member)?.name;
        if (name) this.options.onEmote(name, news.emote);
      }
    }
  }

  private followCouch(): void {
    const { bigScreen, heat } = this;
    if (!bigScreen || !heat) return;
    bigScreen.report(this.roster, this.options.clock());
    if (bigScreen.people !== this.seatedCouch) this.seat(heat.session, this.roster);
  }

  private seat(session: PredictedSession, roster: Roster): void {
    this.seatedCouch = this.bigScreen?.people;
    session.seat(seatsOf(roster, this.options.customCar, this.seatedCouch ?? []));
    session.canRestart = roster.you === roster.host && roster.phase !== 'lobby';
  }

  private takeState({ heat: number, state, commands }: Extract<RoomNews, { type: 'state' }>): void {
    if (number === this.heat?.number) {
      if (this.hasRejoined) this.clock.forget();
      this.hasRejoined = false;
      return this.heat.session.restore(state, commands);
    }
    // A lobby counts on from the one before it, and any other heat starts afresh.
    const countsOn =
      state.setup.practice &&
      number - 1 === this.heat?.number &&
      this.heat.session.state.setup.practice;
    if (!countsOn || this.hasRejoined)
      this.clock = new ServerClock(this.options.clock, this.pingMs);
    this.hasRejoined = false;
    const session = new PredictedSession(state, commands, this.clock, {
      send: (orders) => this.link.send(writeOrders(number, orders)),
      onDesync: () => {
        this.desyncs++;
        this.ask({ type: 'resync' });
      },
    });
    this.heat = { number, session };
    this.seat(session, this.roster);
    if (this.options.autopilot) {
      const { seed } = state.setup;
      const bots = state.cars.map(({ id }) => createBot({ ...STAND_IN, carId: id, seed }));
      session.autopilot = (car, latest) => bots[car](latest);
    }
    this.options.onSession(this, session, this.planOf(state));
  }

  private planOf({ setup }: MatchState): MatchPlan | undefined {
    if (setup.practice) return undefined;
    const { mode, arena, seed, length, bodies } = setup;
    const { choice, leg } = this.roster;
    return { ...choice, mode, arena, seed, length, leg, body: bodies[0] };
  }
}
