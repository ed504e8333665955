import type { Command } from '../../model/command';
import { isMatchPoint } from '../../model/match';
import type { MatchState } from '../../model/state';
import type { DriverKind, Seat } from './seats';
import type { Show } from './show';

/** A match runs on after its finish, so that the last fall is seen and recorded. */
const AFTERMATH_TICKS = 130;

/** What this device's players ask of a local car, for the tick after `state`. */
export type Hands = (car: number, state: MatchState) => Command;

/** A match and its clock. Menus lie over one: they may ask it to wait, and never drive it. */
export interface Session extends Show {
  readonly seats: readonly Readonly<Seat>[];
  /** The match as far as it is certain. The picture may be a little ahead of it. */
  readonly state: MatchState;
  /** The match is finished, and its last fall has been seen. */
  readonly isOver: boolean;

  readonly canPause: boolean;
  readonly canRestart: boolean;
  /** Whether everyone here is out of a round that could be run through quickly. */
  readonly canSkip: boolean;
  /** Lets a hard hit on or by a local car stop the clock for an instant, if it `canPause`. */
  holdsOnHits: boolean;
  /** One that cannot pause plays on without the players who are in the menus. */
  setPaused(isPaused: boolean): void;
  skip(): void;
  /** Gives a seat to another driver, where that is this device's to decide. */
  handOver?(car: number, driver: DriverKind): void;

  /** `listener` hears of each tick once, in order, when it is certain. */
  onTick(listener: (state: MatchState) => void): void;
  /** Moves on by a frame's time. */
  run(seconds: number, hands: Hands): void;
  /** Jumps ahead by whole ticks. */
  advance(ticks: number, hands: Hands): void;
}

export function isMatchOver({ stage, stageTicks }: MatchState): boolean {
  return stage === 'finished' && stageTicks >= AFTERMATH_TICKS;
}

export function dramaOf(state: MatchState): Show['drama'] {
  if (isMatchOver(state)) return 'none';
  return isMatchPoint(state) ? 'match-point' : 'match';
}
