import { TICKS_PER_SECOND, type Car, type MatchState } from '../../../model/state';
import type { Driver } from '../../bots/driver';
import type { Dare } from '../../formats/links/dare';
import type { Challenge as CupChallenge } from '../cup/challenges';
import type { Entrant } from '../../session/seats';
import type { MatchPlan } from '../../session/plan';
import { Recorder } from '../../formats/replay/recorder';
import { Coach } from './coach';
import { Commentary } from './commentary';
import { autopilotFor, LiveMatch, PLAYER_CAR } from '../../session/local-session';

/** Why a match is played, which decides what its result counts for. */
export type Occasion =
  | { kind: 'free' }
  | { kind: 'cup'; challenge: CupChallenge }
  | { kind: 'daily'; date: string }
  | { kind: 'link'; challenge: Dare };

export interface ContestOptions {
  plan: MatchPlan;
  occasion: Occasion;
  player: Omit<Entrant, 'body'>;
  autopilot: boolean;
  coached: boolean;
  /** Something that the driving screen shows has changed. */
  onChange(): void;
  onOver(): void;
}

const SLOW_MOTION = { ticks: 45, speed: 0.3 };
const SKIPPING_SPEED = 15;
/** The match runs on after its finish, so that the last fall is seen and recorded. */
const AFTERMATH_TICKS = 130;

const hasJustGoneOut = ({ phase, phaseTicks }: Car): boolean => phase === 'out' && phaseTicks === 0;

/** The player's own match, with all that follows it: recorder, commentary and coach. */
export class Contest {
  readonly match: LiveMatch;
  readonly occasion: Occasion;
  readonly recorder: Recorder;
  readonly commentary: Commentary;
  readonly coach: Coach | undefined;
  /** Fast-forwards while the player is out of a round. */
  skipping = false;
  private readonly autopilot: Driver | undefined;
  private shownSecond = -1;

  constructor(private readonly options: ContestOptions) {
    const { plan, player } = options;
    this.match = new LiveMatch(plan, player, PLAYER_CAR);
    this.occasion = options.occasion;
    this.recorder = new Recorder(plan, this.match.lineup, PLAYER_CAR);
    this.commentary = new Commentary(this.match.lineup);
    this.coach = options.coached ? new Coach() : undefined;
    this.autopilot = options.autopilot ? autopilotFor(plan) : undefined;
    this.match.onTick = (state) => this.follow(state);
  }

  get isPlayerOut(): boolean {
    return this.match.state.cars[PLAYER_CAR].phase === 'out';
  }

  get isOver(): boolean {
    const { stage, stageTicks } = this.match.state;
    return stage === 'finished' && stageTicks >= AFTERMATH_TICKS;
  }

  run(seconds: number, player: Driver): void {
    this.match.run(seconds * this.speed, this.autopilot ?? player);
  }

  advance(ticks: number, player: Driver): void {
    this.match.advance(ticks, this.autopilot ?? player);
  }

  private get speed(): number {
    const { stage, stageTicks } = this.match.state;
    if (stage === 'finished' && stageTicks < SLOW_MOTION.ticks) return SLOW_MOTION.speed;
    return this.skipping ? SKIPPING_SPEED : 1;
  }

  private follow(state: MatchState): boolean {
    this.recorder.record(state);
    this.skipping &&= state.stage === 'playing';
    this.match.rivalsWait = this.coach?.holdsRivals(state) ?? false;

    const second = Math.ceil(state.clockTicks / TICKS_PER_SECOND);
    const hasNews = this.commentary.follow(state);
    const hasHint = this.coach?.follow(state);
    const hasMovedOn = state.stageTicks === 0 || state.cars.some(hasJustGoneOut);
    if (hasNews || hasHint || hasMovedOn || second !== this.shownSecond) this.options.onChange();
    this.shownSecond = second;

    if (this.isOver) this.options.onOver();
    return !this.isOver;
  }
}
