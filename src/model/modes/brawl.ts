import { closeInOnStall } from '../shrinking';
import { NOBODY } from '../events';
import { TICKS_PER_SECOND } from '../state';
import { settleMatch } from '../sudden-death';
import type { Mode } from './mode';

const LAST_STRETCH_TICKS = 15 * TICKS_PER_SECOND;

/** Most knock-outs in two minutes; an own fall costs one. A tie goes to sudden death. */
export const brawl: Mode = {
  id: 'brawl',
  counts: 'seconds',
  defaultLength: 120,
  carsReturn: true,

  scoreFall(state, victim, by) {
    if (by === NOBODY) victim.score--;
    else state.cars[by].score++;
    state.calmTicks = 0;
  },

  referee(state) {
    closeInOnStall(state);
    if (state.clockTicks === 0) settleMatch(state);
  },

  isMatchPoint: (state) => state.clockTicks <= LAST_STRETCH_TICKS,
};
