import { cleanName } from '../../formats/cars/custom-car';
import type { RoomEnd } from '../../formats/rooms/link';
import type { RoomRole, RoomChoice } from '../../formats/rooms/messages';
import { ROOM_PARTY } from '../../session/choice';
import type { MatchPlan } from '../../session/plan';
import type { Session } from '../../session/session';
import { isDownloadFailure, Refusal, type Message } from '../../words/message';
import type { Garage } from '../garage';
import type { Matchmaker } from '../match/matchmaker';
import type { Notices } from '../notices';
import type { Ports } from '../ports';
import type { Profile } from '../profile';
import type { ScreenStack } from '../screen-stack';
import type { Venue } from '../venue';
import type { Couch } from './couch';
import { drawName } from './drawn-name';
import type { Party } from './party';

const EMOTE_SECONDS = 3;

interface FriendsNeeds extends Pick<
  Ports,
  'rooms' | 'fetchNewRelease' | 'clock' | 'now' | 'setParameter' | 'viewpoint'
> {
  screens: ScreenStack;
  notices: Notices;
  profile: Profile;
  venue: Venue;
  garage: Pick<Garage, 'entrant'>;
  matches: Matchmaker;
  couch: Couch;
}

/** The way into a room, and out again. All else about rooms is fetched on the way in. */
export class Friends {
  private readonly drawnSeed: number;
  /** Counts tries, so that one that was given up cannot come true later. */
  private tries = 0;
  private joined: Party | undefined;
  private role: RoomRole = 'player';

  constructor(
    private readonly needs: FriendsNeeds,
    private readonly launch: { autopilot: boolean },
  ) {
    this.drawnSeed = needs.now().getTime() >>> 0;
  }

  /** Whether the player has a name of their own, or has been shown the one drawn for them. */
  get isNamed(): boolean {
    return this.needs.profile.settings.name !== '';
  }

  get name(): string {
    const { settings, say } = this.needs.profile;
    return cleanName(settings.name) || drawName(say, this.drawnSeed);
  }

  /** Joins the room of that code, or with none opens a new one. */
  enter(code?: string, role: RoomRole = 'player'): void {
    const { screens, notices, profile } = this.needs;
    this.role = role;
    if (!this.isNamed && role !== 'screen') profile.change({ name: this.name });
    void notices.attempt(async () => {
      const attempt = ++this.tries;
      screens.open({ to: 'joining', code, cancel: () => this.giveUp() });
      try {
        const party = await this.connectOrUpdate(code, () => attempt === this.tries);
        if (attempt === this.tries) this.joined = party;
        else party?.leave();
      } catch (error) {
        if (attempt !== this.tries) return;
        if (!(error instanceof Refusal) || isDownloadFailure(error)) {
          this.giveUp();
          throw error;
        }
        this.explain(error.reason);
      }
    });
  }

  /** An old release is turned away, or finds that the server no longer has its code for rooms. */
  private async connectOrUpdate(
    code: string | undefined,
    isWanted: () => boolean,
  ): Promise<Party | undefined> {
    try {
      return await this.connect(code, isWanted);
    } catch (error) {
      const isOld = error instanceof Refusal && error.reason.key === 'room.end.oldRelease';
      const restart = (isOld || isDownloadFailure(error)) && (await this.needs.fetchNewRelease());
      if (!restart || !isWanted()) throw error;
      this.keepInAddress(code ?? 'new');
      restart();
      return undefined;
    }
  }

  private async connect(code: string | undefined, isWanted: () => boolean): Promise<Party> {
    const { rooms, clock, notices, profile, garage, now } = this.needs;
    const [join, { RoomClient }] = await Promise.all([
      rooms(),
      import(/* webpackChunkName: "rooms-client" */ './room-client'),
    ]);
    const { asked, settings } = profile;
    const hello = {
      name: this.name,
      body: asked.body ?? settings.body,
      paint: settings.paint,
      look: garage.entrant().look,
      role: this.role,
      choice: this.firstChoice(),
      seed: asked.seed ?? now().getTime() >>> 0,
    };
    let latest: Session | undefined;
    return RoomClient.enter(code, hello, {
      join,
      clock,
      customCar: garage.entrant(hello.body).customCar,
      autopilot: this.launch.autopilot,
      bigScreen: this.role === 'screen' ? this.needs : undefined,
      onSession: (party, session, plan) => {
        latest = session;
        if (!isWanted()) return party.leave();
        this.turnTo(party, session, plan, () => isWanted() && session === latest);
      },
      onEmote: (name, emote) =>
        notices.add(
          { key: 'emote.says', values: { name, words: profile.say(`emote.${emote}`) } },
          EMOTE_SECONDS,
        ),
      onEnd: (reason: RoomEnd) => isWanted() && this.explain({ key: `room.end.${reason}` }),
    });
  }

  private firstChoice(): RoomChoice {
    const { asked, settings } = this.needs.profile;
    return {
      ...ROOM_PARTY,
      mode: asked.mode ?? ROOM_PARTY.mode,
      bots: asked.bots ?? ROOM_PARTY.bots,
      arena: asked.arena ?? settings.arena,
      difficulty: asked.difficulty ?? settings.difficulty,
      length: asked.length,
    };
  }

  private turnTo(
    party: Party,
    session: Session,
    plan: MatchPlan | undefined,
    isDue: () => boolean,
  ): void {
    const { venue, matches } = this.needs;
    this.keepInAddress(party.code);
    venue.load(session.state.setup.arena).then(
      (hasArrived) => {
        if (hasArrived && isDue())
          matches.attend({ party, leave: () => this.forget() }, session, plan);
      },
      () => isDue() && this.explain({ key: 'room.noArena', values: { code: party.code } }),
    );
  }

  private forget(): void {
    this.joined?.leave();
    this.joined = undefined;
    this.tries++;
    this.keepInAddress(undefined);
  }

  /** So that a reload comes back to the same room, as the same thing. */
  private keepInAddress(code: string | undefined): void {
    const { role } = this;
    this.needs.setParameter('room', code);
    this.needs.setParameter('as', code && role !== 'player' ? role : undefined);
  }

  private giveUp(): void {
    this.forget();
    this.needs.screens.close();
  }

  private explain(reason: Message): void {
    this.forget();
    this.needs.matches.quit();
    this.needs.screens.open({ to: 'friends' });
    this.needs.screens.open({ to: 'room-ended', reason });
  }
}
