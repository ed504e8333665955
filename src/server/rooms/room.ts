import * as v from 'valibot';
import { fieldsOf } from '../../control/formats/fields';
import type { RoomEnd } from '../../control/formats/rooms/link';
import {
  HELLO,
  ROOM_LIMITS,
  type Hello,
  type RoomChoice,
  type RoomNews,
  type RoomRequest,
  type Roster,
} from '../../control/formats/rooms/messages';
import { releaseMark } from '../../control/formats/rooms/release';
import { readFromClient, writeJson } from '../../control/formats/rooms/wire';
import { isMatchOver } from '../../control/session/session';
import { TICKS_PER_SECOND } from '../../model/state';
import { Guests, type Connection, type Guest } from './guests';
import { Seating } from './seating';

const TICKS_PER_RELAY = 2;
/** The roster goes out no more often than this, however much is asked of the room. */
const TICKS_PER_ROSTER = 10;
const HELD_TICKS = ROOM_LIMITS.heldSeconds * TICKS_PER_SECOND;
const SILENT_TICKS = ROOM_LIMITS.silentMinutes * 60 * TICKS_PER_SECOND;
const TICKS_PER_EMOTE = 1.5 * TICKS_PER_SECOND;
const ALLOWANCE_PER_TICK = ROOM_LIMITS.messagesPerSecond / TICKS_PER_SECOND;
/** Any request may set off a whole state, so it counts as this many messages. */
const REQUEST_COST = 12;
const MOST_REMOVED = 100;

/** A greeting from the same release, or why it is turned away. */
export function readHello(greeting: unknown): Hello | RoomEnd {
  if (fieldsOf(greeting).release !== releaseMark()) return 'oldRelease';
  const hello = v.safeParse(HELLO, greeting);
  return hello.success ? hello.output : 'rude';
}

/** A room's rules, with no socket or timer in them. Whoever hosts it calls `tick` every 10 ms. */
export class Room {
  private readonly guests = new Guests();
  private readonly removedTokens: string[] = [];
  private choice: RoomChoice;
  private seed: number;
  private seating: Seating;
  /** The match that a restart has wiped, until the countdown ends or anyone comes or goes. */
  private wiped: Seating | undefined;
  private heatNumber = 0;
  private isLocked = false;
  private ticks = 0;
  private sentRoster = '';

  /** The founder still has to `join`. */
  constructor(founder: Hello) {
    this.choice = founder.choice;
    this.seed = founder.seed;
    this.seating = new Seating(true, { ...founder, guests: [] });
  }

  get connected(): number {
    return this.guests.all.filter(({ connection }) => connection).length;
  }

  /** No one is in it, and no seat is held. */
  get isEmpty(): boolean {
    return this.guests.all.length === 0;
  }

  get phase(): Roster['phase'] {
    if (this.seating.isLobby) return 'lobby';
    return isMatchOver(this.seating.heat.state) ? 'results' : 'match';
  }

  holdsSeatFor({ token }: Hello): boolean {
    return this.guests.withToken(token) !== undefined;
  }

  /** Why this greeting would be turned away, if it would. Whoever has a seat may always come back. */
  refusalOf({ token }: Hello): RoomEnd | undefined {
    if (this.guests.withToken(token)) return undefined;
    if (this.removedTokens.includes(token)) return 'removed';
    if (this.isLocked) return 'locked';
    return this.guests.all.length < ROOM_LIMITS.people ? undefined : 'full';
  }

  join(connection: Connection, hello: Hello): void {
    const refusal = this.refusalOf(hello);
    if (refusal) return connection.close(refusal);
    const known = this.guests.withToken(hello.token);
    const guest = known ?? this.guests.add(hello);
    const replaced = guest.connection;
    this.relay();
    Object.assign(guest, { connection, heardTick: this.ticks, echo: undefined });
    replaced?.close('replaced');

    if (!known) this.wiped = undefined;
    if (!known && this.phase === 'lobby' && !guest.watches) return this.open(true);
    if (!known && this.phase === 'match') this.seating.seatLatecomer(guest);
    this.sendState([guest]);
  }

  /** The socket has closed. Its seat is held, and a socket that was replaced changes nothing. */
  drop(connection: Connection): void {
    const guest = this.guests.on(connection);
    if (guest) this.disconnect(guest);
  }

  receive(connection: Connection, bytes: Uint8Array): void {
    const guest = this.guests.on(connection);
    if (!guest) return;
    const message = readFromClient(bytes);
    guest.heardTick = this.ticks;
    guest.allowance -= message?.type === 'orders' ? 1 : REQUEST_COST;
    if (!message || guest.allowance < 0) return this.dismiss(guest, 'rude');
    if (message.type !== 'orders') return this.grant(guest, message);

    if (message.heat !== (this.heatNumber & 0xff)) return;
    const car = this.seating.carOf(guest);
    guest.echo = { stamp: message.stamp, tick: this.ticks };
    if (car >= 0) this.seating.heat.order(car, message);
  }

  tick(): void {
    const { heat, isLobby } = this.seating;
    this.ticks++;
    heat.tick();
    const { stage, stageTicks, winner } = heat.state;
    const victor =
      !isLobby && stage === 'finished' && stageTicks === 0 && this.seating.ownerOf(winner);
    if (victor) victor.wins++;
    for (const guest of this.guests.all) {
      guest.allowance = Math.min(ROOM_LIMITS.messageBurst, guest.allowance + ALLOWANCE_PER_TICK);
    }
    if (this.ticks % TICKS_PER_RELAY === 0) this.relay();
    if (this.ticks % TICKS_PER_ROSTER === 0) this.keepHouse();
  }

  private grant(guest: Guest, request: RoomRequest): void {
    switch (request.type) {
      case 'leave':
        return this.dismiss(guest, 'ended');
      case 'resync':
        this.relay();
        return this.sendState([guest]);
      case 'emote':
        if (this.ticks - guest.emotedTick < TICKS_PER_EMOTE) return;
        guest.emotedTick = this.ticks;
        return this.send(this.guests.all, { ...request, member: guest.id });
      case 'rematch':
        guest.wantsRematch = this.phase === 'results';
        return;
      default:
        // The room may have changed hands while this was on its way, so it is no offence.
        if (guest === this.guests.hostAt(this.ticks)) this.obeyHost(guest, request);
    }
  }

  private obeyHost(host: Guest, request: RoomRequest): void {
    if (request.type === 'start' || request.type === 'lobby') this.open(request.type === 'lobby');
    if (request.type === 'undo' && this.wiped) this.turnTo(this.wiped);
    if (request.type === 'lock') this.isLocked = request.isLocked;
    if (request.type === 'choose') {
      const isMoving = this.phase === 'lobby' && request.choice.arena !== this.choice.arena;
      this.choice = request.choice;
      if (isMoving) this.open(true);
    }
    if (request.type === 'remove') {
      const guest = this.guests.all.find(({ id }) => id === request.member);
      // Whoever stands in for the host cannot remove those who came before.
      if (!guest || guest.id <= host.id) return;
      if (this.removedTokens.push(guest.token) > MOST_REMOVED) this.removedTokens.shift();
      this.dismiss(guest, 'removed');
    }
  }

  private open(isLobby: boolean): void {
    const { choice, seed, guests, seating } = this;
    const isRestart = !isLobby && this.phase === 'match';
    const wiped = isRestart ? (this.wiped ?? seating) : undefined;
    if (!isLobby) this.seed = (seed + 1) >>> 0;
    this.turnTo(new Seating(isLobby, { choice, seed, guests: guests.all }, seating), wiped);
  }

  private turnTo(seating: Seating, wiped?: Seating): void {
    this.relay();
    this.seating = seating;
    this.wiped = wiped;
    this.heatNumber++;
    for (const guest of this.guests.all)
      Object.assign(guest, { wantsRematch: false, echo: undefined });
    this.sendState(this.guests.all);
  }

  private disconnect(guest: Guest): void {
    const car = this.seating.carOf(guest);
    guest.connection = undefined;
    guest.heardTick = this.ticks;
    if (car >= 0) this.seating.heat.order(car, { firstTick: 0, commands: [] });
  }

  private dismiss(guest: Guest, reason: RoomEnd): void {
    const { connection } = guest;
    const hadCar = this.seating.carOf(guest) >= 0;
    this.disconnect(guest);
    this.seating.unseat(guest);
    this.guests.remove(guest);
    this.wiped = undefined;
    connection?.close(reason);
    if (hadCar && this.phase === 'lobby') this.open(true);
  }

  private keepHouse(): void {
    const { all } = this.guests;
    for (const guest of [...all]) {
      const patience = guest.connection ? SILENT_TICKS : HELD_TICKS;
      if (this.ticks - guest.heardTick >= patience) this.dismiss(guest, 'ended');
    }
    if (this.seating.heat.state.stage !== 'countdown') this.wiped = undefined;
    this.sendRoster();
  }

  /** Unless it is `owed` to someone, only if it has changed. */
  private sendRoster(owed: readonly Guest[] = []): void {
    const { isLocked, phase, choice, guests } = this;
    const host = guests.hostAt(this.ticks)?.id ?? -1;
    const shared = {
      heat: this.heatNumber,
      host,
      isLocked,
      canUndo: this.wiped !== undefined,
      phase,
      choice,
      members: guests.members(),
      seats: this.seating.describe(),
    };
    const text = JSON.stringify(shared);
    for (const guest of text === this.sentRoster ? owed : guests.all) {
      this.send([guest], { type: 'roster', roster: { ...shared, you: guest.id } });
    }
    this.sentRoster = text;
  }

  private sendState(guests: readonly Guest[]): void {
    const { state, relay } = this.seating.heat;
    this.sendRoster(guests);
    this.send(guests, { type: 'state', heat: this.heatNumber, state, commands: relay.last });
  }

  private send(guests: readonly Guest[], news: RoomNews): void {
    const bytes = writeJson(news);
    for (const { connection } of guests) connection?.send(bytes);
  }

  /** It goes out even with no ticks in it, as the sign that the link is alive. */
  private relay(): void {
    const { relay } = this.seating.heat;
    for (const guest of this.guests.all) {
      const { echo, connection } = guest;
      connection?.send(
        relay.write(echo && { stamp: echo.stamp, ticksAgo: this.ticks - echo.tick }),
      );
      guest.echo = undefined;
    }
    relay.clear();
  }
}
