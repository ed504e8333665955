import { hasWon } from '../../../model/standings';
import { TICKS_PER_SECOND, type MatchState } from '../../../model/state';

// Links and saves hold scores made by this rule, so changing it would make them unfair.
const PER_POINT = 100;
const PER_FALL = 20;
const FOR_WINNING = 1000;
const PAR_SECONDS = 300;

/** 100 a point, less 20 a fall; a win adds 1,000, and 1 for each second under five minutes. */
export function challengeScore(state: MatchState, car: number): number {
  const { score, falls } = state.cars[car];
  // Cars coast on after the finish, and that time is not the player's.
  const playedTicks = state.tick - state.stageTicks;
  const secondsSpared = Math.max(0, PAR_SECONDS - Math.floor(playedTicks / TICKS_PER_SECOND));
  const bonus = hasWon(state, car) ? FOR_WINNING + secondsSpared : 0;
  return Math.max(0, PER_POINT * score - PER_FALL * falls + bonus);
}
