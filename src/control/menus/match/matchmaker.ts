import { signal, type Signal } from '@preact/signals-core';
import { MODES } from '../../../model/modes/list';
import type { ArenaId, ModeId } from '../../../model/setup';
import type { Launch } from '../../formats/links/launch';
import type { Saves } from '../../formats/saves/saves';
import { openBackdrop } from '../../session/backdrop';
import { LocalSession } from '../../session/local-session';
import { seatsFor, setupFor, type MatchPlan, type Player } from '../../session/plan';
import type { Session } from '../../session/session';
import type { Garage } from '../garage';
import type { Notices } from '../notices';
import type { Ports } from '../ports';
import type { Profile } from '../profile';
import type { ScreenStack } from '../screen-stack';
import { Coach } from './coach';
import { Coverage, type Booking } from './coverage';
import { settleStakes, type Stakes } from './stakes';

const QUICK_MODE: ModeId = 'duel';

interface MatchmakerNeeds extends Pick<Ports, 'showArena' | 'now' | 'cue'> {
  screens: ScreenStack;
  notices: Notices;
  saves: Saves;
  profile: Profile;
  garage: Pick<Garage, 'entrant'>;
}

/** Opens and closes the players' sessions, and keeps bots playing between them. */
export class Matchmaker {
  private readonly covered = signal<Coverage>();
  private readonly backdrop: Signal<Session>;
  private nextSeed: number;
  /** Counts requests for an arena, so that a slow one gives way to a later one. */
  private requests = 0;

  constructor(
    private readonly needs: MatchmakerNeeds,
    private readonly launch: Launch,
  ) {
    const arena = launch.dare?.plan.arena ?? launch.plan.arena ?? needs.profile.settings.arena;
    this.nextSeed = launch.plan.seed ?? needs.now().getTime() >>> 0;
    this.backdrop = signal(openBackdrop(arena, this.nextSeed));
  }

  /** Of the players' own match, until they leave it for the title. */
  get coverage(): Coverage | undefined {
    return this.covered.value;
  }

  get session(): Session {
    return this.coverage?.session ?? this.backdrop.value;
  }

  /** The match that free play is set to. */
  chosenPlan(mode: ModeId = this.needs.profile.settings.mode): MatchPlan {
    const { arena, difficulty, bots, body, pickups } = this.needs.profile.settings;
    const seed = this.nextSeed;
    return { mode, arena, difficulty, body, pickups, seed, bots: MODES[mode].rivals ?? bots };
  }

  /** The match that one tap starts: as the link says, or else as free play was last set. */
  quickPlan(mode?: ModeId): MatchPlan {
    const { asked } = this.needs.profile;
    const chosen = this.chosenPlan(mode ?? asked.mode ?? QUICK_MODE);
    return {
      ...chosen,
      arena: asked.arena ?? chosen.arena,
      body: asked.body ?? chosen.body,
      bots: asked.bots ?? chosen.bots,
      difficulty: asked.difficulty ?? chosen.difficulty,
    };
  }

  /** Puts an arena on the stage, then goes on if the player is still waiting for it. */
  visit(arena: ArenaId, onArrival?: () => void): Promise<void> {
    const { screens, notices, showArena } = this.needs;
    const request = ++this.requests;
    const hasLeft = screens.watchForLeaving();
    return notices.attempt(async () => {
      await notices.during(showArena(arena), { key: 'notice.loadingArena' });
      if (request !== this.requests) return;
      const isNew = arena !== this.backdrop.value.state.setup.arena;
      if (isNew) this.backdrop.value = openBackdrop(arena, this.nextSeed);
      if (!hasLeft()) onArrival?.();
    });
  }

  /** Unless told who plays, it seats this device's owner first. */
  start(plan: MatchPlan, stakes: Stakes = { kind: 'free' }, players?: Player[]): Promise<void> {
    const owner: Player = { ...this.needs.garage.entrant(plan.body), car: 0, driver: 'local' };
    return this.visit(plan.arena, () => this.open({ plan, stakes, players: players ?? [owner] }));
  }

  readonly restart = (): void => {
    if (this.coverage?.session.canRestart) this.open(this.coverage.booking);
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
    if (screens.isDriving) screens.open({ to: 'paused' });
  };

  readonly quit = (): void => {
    this.covered.value = undefined;
    this.needs.screens.reset({ to: 'title' });
  };

  private open(booking: Booking): void {
    const { plan, stakes, players } = booking;
    if (plan.seed === this.nextSeed) this.nextSeed = (plan.seed + 1) >>> 0;
    const seats = seatsFor(plan, players);
    const session = new LocalSession(setupFor(plan, seats), seats);
    const isCoached = stakes.kind === 'cup' && stakes.challenge.coached;
    const coverage = new Coverage(booking, session, isCoached ? new Coach(session) : undefined);
    session.autopilot = this.launch.autopilot;
    session.onTick(() => session.isOver && this.finish(coverage));
    this.covered.value = coverage;
    this.needs.screens.reset({ to: 'driving', coverage });
  }

  private finish(coverage: Coverage): void {
    const { screens, saves, cue, now } = this.needs;
    const { state, followedCar } = coverage.session;
    if (settleStakes(coverage.booking.stakes, state, followedCar, saves) > 0) cue('star');
    const replay = coverage.recorder.finish(state, now().getTime());
    screens.reset({ to: 'results', coverage, replay });
  }
}
