import { signal } from '@preact/signals-core';
import { planFor } from '../../session/choice';
import { LocalSession } from '../../session/local-session';
import { seatsFor, setupFor, type MatchPlan, type Player } from '../../session/plan';
import type { Session } from '../../session/session';
import type { Garage } from '../garage';
import type { Party } from '../party/party';
import type { Profile } from '../profile';
import type { ScreenStack } from '../screen-stack';
import type { Venue } from '../venue';
import { keepBooks, type BookkeepingNeeds } from './bookkeeping';
import { Coach } from './coach';
import { Coverage, type Booking } from './coverage';
import { nextArenaOf, sequelOf } from './onward';
import { offerOfPlay, type Sketch } from './plans';
import type { Stakes } from './stakes';

interface MatchmakerNeeds extends BookkeepingNeeds {
  screens: ScreenStack;
  venue: Venue;
  profile: Profile;
  garage: Pick<Garage, 'entrant'>;
}

/** The room that the matches come from, and the way out of it. */
interface Attendance {
  party: Party;
  leave(): void;
}

/** Opens and closes the players' sessions. */
export class Matchmaker {
  private readonly attended = signal<Attendance & { session: Session }>();
  private readonly finished = signal<Coverage>();
  private readonly covered = signal<Coverage>();
  /** The match that a restart has wiped, until the new one is under way. */
  private readonly wiped = signal<Coverage>();

  constructor(
    private readonly needs: MatchmakerNeeds,
    private nextSeed: number,
    private readonly autopilot: boolean,
  ) {}

  /** Of the players' own match, until they leave it for the title. */
  get coverage(): Coverage | undefined {
    return this.covered.value;
  }

  get session(): Session {
    return this.coverage?.session ?? this.attended.value?.session ?? this.needs.venue.backdrop;
  }

  get party(): Party | undefined {
    return this.attended.value?.party;
  }

  /** Turns to a room's match, or with no plan to its lobby. */
  attend(attendance: Attendance, session: Session, plan: MatchPlan | undefined): void {
    const wasInLobby = this.party !== undefined && !this.coverage;
    this.attended.value = { ...attendance, session };
    if (!plan) return wasInLobby ? undefined : this.show(undefined);
    const coverage = new Coverage({ plan, stakes: { kind: 'room' }, players: [] }, session);
    this.cover(coverage);
  }

  readonly play = (): void => {
    const { sketch, stakes } = offerOfPlay(this.needs.profile);
    void this.start(sketch, stakes);
  };

  /** A sketch gets a fresh seed. Unless told who plays, it seats this device's owner first. */
  start(
    sketch: Sketch | MatchPlan,
    stakes: Stakes = { kind: 'free' },
    players?: readonly Player[],
  ): Promise<void> {
    const plan = planFor({ seed: this.nextSeed, ...sketch }, players?.length ?? 1);
    const owner: Player = { ...this.needs.garage.entrant(plan.body), car: 0, driver: 'local' };
    return this.needs.venue.visit(plan.arena, () =>
      this.open({ plan, stakes, players: players ?? [owner] }),
    );
  }

  readonly restart = (): void => {
    const { coverage } = this;
    if (!coverage?.session.canRestart) return;
    if (this.party) return this.party.ask({ type: 'start' });
    const { stage, round } = coverage.session.state;
    const wiped = stage === 'countdown' && round === 1 ? this.wiped.value : coverage;
    this.open(coverage.booking);
    this.wiped.value = wiped;
  };

  get canUndoRestart(): boolean {
    const { party } = this;
    return party ? party.isHost && party.roster.canUndo : this.wiped.value !== undefined;
  }

  /** Brings the wiped match back, paused if it can be. */
  readonly undoRestart = (): void => {
    if (!this.canUndoRestart) return;
    if (this.party) return this.party.ask({ type: 'undo' });
    this.show(this.wiped.value);
    this.pause();
  };

  /** A party moves on, and free play draws new rivals; a challenge is the same match again. */
  readonly rematch = (): void => {
    if (!this.coverage?.session.canRestart) return;
    const { booking } = this.coverage;
    const sequel = sequelOf(this.coverage, this.needs.profile);
    if (sequel) return void this.travelOn(sequel, booking.players);
    if (booking.stakes.kind !== 'free') return this.restart();
    this.open({ ...booking, plan: { ...booking.plan, seed: this.nextSeed } });
  };

  readonly pause = (): void => {
    const { screens } = this.needs;
    if (!screens.isDriving) return;
    const { party } = this;
    screens.open(party ? { to: 'room-menu', party } : { to: 'paused' });
  };

  readonly quit = (): void => {
    this.attended.value?.leave();
    this.attended.value = undefined;
    this.show(undefined);
  };

  get hasLastResults(): boolean {
    return this.finished.value !== undefined;
  }

  /** Goes back to results that were left, perhaps by a slip. */
  readonly showLastResults = (): void => {
    const coverage = this.finished.value;
    if (coverage)
      void this.needs.venue.visit(coverage.booking.plan.arena, () => this.show(coverage));
  };

  /** The results stay underneath, so that an arena that fails to come does not end the party. */
  private async travelOn(sketch: Sketch, players: readonly Player[]): Promise<void> {
    const { screens, venue } = this.needs;
    const { arena } = venue;
    function turnBack(): void {
      screens.close();
      // Or else the next would still arrive, under these results and their restart.
      void venue.visit(arena);
    }
    const route = { to: 'travelling', arena: sketch.arena, turnBack } as const;
    screens.open(route);
    await this.start(sketch, { kind: 'free' }, players);
    // It is still open only if the arena never came.
    screens.withdraw(route);
  }

  private open(booking: Booking): void {
    const { plan, stakes, players } = booking;
    if (plan.seed === this.nextSeed) this.nextSeed = (plan.seed + 1) >>> 0;
    // A prize may have been put on since the match was first booked.
    const { look } = this.needs.garage.entrant();
    const isOwner = players.length === 1 && !players[0].sharesScreen;
    // No one meets the rival whom they drive as, but at that rival's own stop of the cup.
    const isTheirStop = stakes.kind === 'cup' && stakes.challenge.rival === look?.head;
    const seats = isOwner
      ? seatsFor(plan, [{ ...players[0], look }], isTheirStop ? undefined : look?.head)
      : seatsFor(plan, players);
    const session = new LocalSession(setupFor(plan, seats), seats);
    const coach = stakes.kind === 'lesson' ? new Coach(session.followedCar) : undefined;
    const coverage = new Coverage(booking, session, coach);
    session.temper = coach?.temper;
    if (coach) session.onTick(() => (session.quarry = coach.quarry));
    session.autopilot = this.autopilot;
    this.cover(coverage);
  }

  /** Shows a new match, and its results when they come. */
  private cover(coverage: Coverage): void {
    this.show(coverage);
    let ahead = nextArenaOf(coverage.booking);
    coverage.session.onTick(({ stage }) => {
      if (stage === 'countdown') return;
      this.wiped.value = undefined;
      if (ahead) this.needs.venue.prepare(ahead);
      ahead = undefined;
    });
    keepBooks(this.needs, coverage, (replay) => {
      coverage.replay = replay;
      if (coverage === this.coverage) this.show(coverage);
    });
  }

  /** Turns to a match where it stands, or with none to the lobby or the title. */
  private show(coverage: Coverage | undefined): void {
    const { screens } = this.needs;
    const { party } = this;
    const replay = coverage?.replay;
    this.covered.value = coverage;
    this.wiped.value = undefined;
    if (coverage && replay && !party) this.finished.value = coverage;
    if (!coverage) screens.reset(party ? { to: 'lobby', party } : { to: 'title' });
    else screens.reset(replay ? { to: 'results', coverage, replay } : { to: 'driving', coverage });
  }
}
