import { signal, type Signal } from '@preact/signals-core';
import type { MatchState } from '../../../model/state';
import { Recorder } from '../../formats/replay/recorder';
import type { Replay } from '../../formats/replay/replay';
import type { MatchPlan, Player } from '../../session/plan';
import type { Session } from '../../session/session';
import { isShared } from '../../session/show';
import type { Prize } from '../cup/prizes';
import type { Coach } from './coach';
import { Commentary } from './commentary';
import { MatchStats } from './match-stats';
import { isUpToDate, readScoreboard, type Scoreboard } from './scoreboard';
import type { Stakes } from './stakes';

/** All that it takes to start the same match again. */
export interface Booking {
  plan: MatchPlan;
  stakes: Stakes;
  players: readonly Player[];
}

/** What follows the players' session for the menus. It hears only of ticks that are certain. */
export class Coverage {
  readonly recorder: Recorder;
  readonly commentary: Commentary;
  readonly stats: MatchStats;
  /** What the match has earned, once it is decided. */
  prizes: readonly Prize[] = [];
  /** Once the match is over. */
  replay: Replay | undefined;

  private readonly board: Signal<Scoreboard>;
  private readonly skippable = signal(false);

  constructor(
    readonly booking: Booking,
    readonly session: Session,
    readonly coach?: Coach,
  ) {
    this.recorder = new Recorder(booking.plan, session.lineup, session.followedCar);
    this.commentary = new Commentary(session, booking.stakes.kind !== 'dare');
    this.stats = new MatchStats(session.state);
    this.board = signal(readScoreboard(session));
    session.onTick((state) => this.follow(state));
  }

  get scoreboard(): Scoreboard {
    return this.board.value;
  }

  /** A dare passes on one person's match against bots, with no coach to help. */
  get canDare(): boolean {
    return this.booking.players.length === 1 && !this.coach && !isShared(this.session);
  }

  get canSkip(): boolean {
    return this.skippable.value;
  }

  readonly skip = (): void => {
    this.session.skip();
    this.skippable.value = false;
  };

  private follow(state: MatchState): void {
    this.recorder.record(state);
    this.commentary.follow(state);
    this.stats.follow(state);
    this.coach?.follow(state);
    this.skippable.value = this.session.canSkip;
    if (!isUpToDate(this.scoreboard, this.session)) this.board.value = readScoreboard(this.session);
  }
}
