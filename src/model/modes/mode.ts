import type { ModeId } from '../setup';
import type { Ball, Car, Goal, MatchState } from '../state';

/** How a match is scored and how it ends. `length` is the set-up's, or else `defaultLength`. */
export interface Mode {
  id: ModeId | 'practice';
  /** What `length` measures. The clock counts seconds down, and otherwise runs up. */
  counts: 'points' | 'seconds' | 'rounds' | 'nothing';
  defaultLength: number;
  /** How many rivals it has in free play, where that is not the player's choice. */
  rivals?: number;
  carsReturn: boolean;
  /** Whether two sides play, and share their scores. */
  hasTeams?: boolean;
  /** Sets out what it is played with, as each round begins. */
  setOut?(state: MatchState): void;
  /** The ball has gone through a goal. Without this it just comes back. */
  scoreGoal?(state: MatchState, ball: Ball, goal: Goal): void;
  /** `by` is NOBODY for an own fall. */
  scoreFall(state: MatchState, victim: Car, by: number): void;
  /** Ends each tick of play: moves the deck, and calls a round or the match. */
  referee(state: MatchState, length: number): void;
  isMatchPoint(state: MatchState, length: number): boolean;
}
