import { signal } from '@preact/signals-core';
import { MODES } from '../../../model/modes/list';
import type { ModeId } from '../../../model/setup';
import type { MatchState } from '../../../model/state';
import type { Replay } from '../../formats/replay/replay';
import type { Saves } from '../../formats/saves/saves';
import type { Settings } from '../../formats/saves/settings';
import { LocalSession } from '../../session/local-session';
import { seatsFor, setupFor, type MatchPlan, type Player } from '../../session/plan';
import type { Session } from '../../session/session';
import type { Garage } from '../garage';
import type { Ports } from '../ports';
import type { Profile } from '../profile';
import type { ScreenStack } from '../screen-stack';
import type { ReplayLibrary } from '../replay-library';
import type { Venue } from '../venue';
import { Coach } from './coach';
import { Coverage, type Booking } from './coverage';
import { settleStakes, type Stakes } from './stakes';

const QUICK_MODE: ModeId = 'duel';

interface MatchmakerNeeds extends Pick<Ports, 'now' | 'cue'> {
  screens: ScreenStack;
  venue: Venue;
  replays: Pick<ReplayLibrary, 'remember'>;
  saves: Saves;
  profile: Profile;
  garage: Pick<Garage, 'entrant'>;
}

/** Opens and closes the players' sessions, and sees that no result is lost. */
export class Matchmaker {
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
    return this.coverage?.session ?? this.needs.venue.backdrop;
  }

  /** The match that free play is set to. */
  chosenPlan(changes: Partial<Settings> = {}): MatchPlan {
    const { mode, arena, difficulty, bots, body, pickups } = {
      ...this.needs.profile.settings,
      ...changes,
    };
    const seed = this.nextSeed;
    return { mode, arena, difficulty, body, pickups, seed, bots: MODES[mode].rivals ?? bots };
  }

  /** The match that one tap starts: as the link says, or else as free play was last set. */
  quickPlan(mode?: ModeId): MatchPlan {
    const { asked } = this.needs.profile;
    const chosen = this.chosenPlan({ mode: mode ?? asked.mode ?? QUICK_MODE });
    return {
      ...chosen,
      arena: asked.arena ?? chosen.arena,
      body: asked.body ?? chosen.body,
      bots: asked.bots ?? chosen.bots,
      difficulty: asked.difficulty ?? chosen.difficulty,
      ...(asked.length && { length: asked.length }),
    };
  }

  /** Unless told who plays, it seats this device's owner first. */
  start(plan: MatchPlan, stakes: Stakes = { kind: 'free' }, players?: Player[]): Promise<void> {
    const owner: Player = { ...this.needs.garage.entrant(plan.body), car: 0, driver: 'local' };
    return this.needs.venue.visit(plan.arena, () =>
      this.open({ plan, stakes, players: players ?? [owner] }),
    );
  }

  readonly restart = (): void => {
    const { coverage } = this;
    if (!coverage?.session.canRestart) return;
    const { stage, round } = coverage.session.state;
    const wiped = stage === 'countdown' && round === 1 ? this.wiped.value : coverage;
    this.open(coverage.booking);
    this.wiped.value = wiped;
  };

  get canUndoRestart(): boolean {
    return this.wiped.value !== undefined;
  }

  /** Brings the wiped match back, paused. */
  readonly undoRestart = (): void => {
    if (!this.canUndoRestart) return;
    this.show(this.wiped.value);
    this.pause();
  };

  /** Free play draws new rivals; a challenge is the same match again. */
  readonly rematch = (): void => {
    if (!this.coverage?.session.canRestart) return;
    const { booking } = this.coverage;
    if (booking.stakes.kind !== 'free') return this.restart();
    this.open({ ...booking, plan: { ...booking.plan, seed: this.nextSeed } });
  };

  readonly pause = (): void => {
    const { screens } = this.needs;
    if (!screens.isDriving) return;
    // A hidden page pauses, and may never be shown again.
    this.rememberIfDecided();
    screens.open({ to: 'paused' });
  };

  readonly quit = (): void => this.show(undefined);

  private open(booking: Booking): void {
    const { plan, stakes, players } = booking;
    if (plan.seed === this.nextSeed) this.nextSeed = (plan.seed + 1) >>> 0;
    const seats = seatsFor(plan, players);
    const session = new LocalSession(setupFor(plan, seats), seats);
    const isCoached = stakes.kind === 'cup' && stakes.challenge.coached;
    const coverage = new Coverage(booking, session, isCoached ? new Coach(session) : undefined);
    session.autopilot = this.autopilot;
    session.onTick((state) => this.follow(coverage, state));
    this.show(coverage);
  }

  /** Turns to a match where it stands, or with none to the title. */
  private show(coverage: Coverage | undefined): void {
    const { screens } = this.needs;
    this.rememberIfDecided();
    this.covered.value = coverage;
    this.wiped.value = undefined;
    if (!coverage) screens.reset({ to: 'title' });
    else if (!coverage.session.isOver) screens.reset({ to: 'driving', coverage });
    else screens.reset({ to: 'results', coverage, replay: this.replayOf(coverage) });
  }

  private follow(coverage: Coverage, state: MatchState): void {
    const { saves, cue } = this.needs;
    const { session, booking } = coverage;
    if (state.stage !== 'countdown') this.wiped.value = undefined;
    const isDeciding = state.stage === 'finished' && state.stageTicks === 0;
    if (isDeciding && settleStakes(booking.stakes, state, session.followedCar, saves) > 0)
      cue('star');
    if (session.isOver) this.show(coverage);
  }

  private rememberIfDecided(): void {
    if (this.coverage?.session.state.stage === 'finished') this.replayOf(this.coverage);
  }

  /** A finished match's replay, which is put within reach as it is made. */
  private replayOf(coverage: Coverage): Replay {
    if (!coverage.replay) {
      coverage.replay = coverage.recorder.finish(
        coverage.session.state,
        this.needs.now().getTime(),
      );
      void this.needs.replays.remember(coverage.replay);
    }
    return coverage.replay;
  }
}
