import type { Car, MatchState } from '../state';

/** How a match is scored and how it ends. `length` is the set-up's, or else `defaultLength`. */
export interface Mode {
  defaultLength: number;
  /** Whether `length` is in seconds, which the clock counts down. */
  timed: boolean;
  carsReturn: boolean;
  /** `by` is NOBODY for an own fall. */
  scoreFall(state: MatchState, victim: Car, by: number): void;
  /** Ends each tick of play: moves the deck, and calls a round or the match. */
  referee(state: MatchState, length: number): void;
  isMatchPoint(state: MatchState, length: number): boolean;
}
