import { closeInOnStall } from '../shrinking';
import { NOBODY } from '../events';
import { finish } from '../stages';
import { leaderOf, leadOf } from '../standings';
import { TICKS_PER_SECOND } from '../state';
import { TUNING } from '../tuning';
import type { Mode } from './mode';

const LAST_STRETCH_TICKS = 15 * TICKS_PER_SECOND;
/** In sudden death the deck waits only until the last car to fall is back. */
const SUDDEN_DEATH_PATIENCE_TICKS = 4 * TICKS_PER_SECOND;

/** Most knock-outs in two minutes; an own fall costs one. A tie goes on until someone leads. */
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
    closeInOnStall(state, state.suddenDeath ? SUDDEN_DEATH_PATIENCE_TICKS : TUNING.stallTicks);
    if (state.clockTicks > 0) return;
    const leader = leaderOf(state);
    if (leadOf(state, leader) > 0) {
      finish(state, leader.id);
    } else if (!state.suddenDeath) {
      state.suddenDeath = true;
      state.calmTicks = 0;
      state.events.push({ type: 'sudden-death' });
    }
  },

  isMatchPoint: (state) => state.clockTicks <= LAST_STRETCH_TICKS,
};
