import { closeInOnStall } from '../shrinking';
import { NOBODY } from '../events';
import { leaderOf } from '../standings';
import { settleMatch } from '../sudden-death';
import type { Mode } from './mode';

/** First to five; a tie there goes to sudden death. An own fall scores for every rival. */
export const duel: Mode = {
  id: 'duel',
  counts: 'points',
  defaultLength: 5,
  rivals: 1,
  carsReturn: true,

  scoreFall(state, victim, by) {
    for (const car of state.cars) {
      if (by === NOBODY ? car !== victim : car.id === by) car.score++;
    }
    state.calmTicks = 0;
  },

  referee(state, length) {
    closeInOnStall(state);
    if (leaderOf(state).score >= length) settleMatch(state);
  },

  isMatchPoint: (state, length) => leaderOf(state).score >= length - 1,
};
