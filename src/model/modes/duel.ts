import { closeInOnStall } from '../shrinking';
import { NOBODY } from '../events';
import { finish } from '../stages';
import { leaderOf, leadOf } from '../standings';
import { TUNING } from '../tuning';
import type { Mode } from './mode';

/** First to five, with a lead. An own fall scores for every rival. */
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
    closeInOnStall(state, TUNING.stallTicks);
    const leader = leaderOf(state);
    if (leader.score >= length && leadOf(state, leader) > 0) finish(state, leader.id);
  },

  isMatchPoint: (state, length) => leaderOf(state).score >= length - 1,
};
