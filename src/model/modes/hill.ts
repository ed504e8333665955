import { NOBODY } from '../events';
import { moveRing, setOutRing } from '../ring';
import { TICKS_PER_SECOND, type Hill, type MatchState } from '../state';
import { settleMatch } from '../sudden-death';
import { TUNING } from '../tuning';
import type { Mode } from './mode';

const LAST_STRETCH_TICKS = 15 * TICKS_PER_SECOND;

/** A point for each second alone in a ring that moves on. A tie goes to sudden death. */
export const hill: Mode = {
  id: 'hill',
  counts: 'seconds',
  defaultLength: 90,
  carsReturn: true,
  setOut: setOutRing,
  scoreFall() {},

  referee(state) {
    if (!state.hill) return;
    moveRing(state, state.hill);
    crownHolder(state, state.hill);
    if (state.clockTicks === 0) settleMatch(state);
  },

  isMatchPoint: (state) => state.clockTicks <= LAST_STRETCH_TICKS,
};

/** Parts of a second add up, so that no moment in the ring is wasted. */
function crownHolder({ cars, events }: MatchState, ring: Hill): void {
  let inside = 0;
  for (let id = 0; id < cars.length; id++) {
    const x = cars[id].x - ring.x;
    const z = cars[id].z - ring.z;
    if (cars[id].phase !== 'driving' || x * x + z * z > ring.radius * ring.radius) continue;
    inside++;
    ring.holder = id;
  }
  ring.isContested = inside > 1;
  if (inside !== 1) ring.holder = NOBODY;
  else if (++cars[ring.holder].hillTicks % TUNING.hillPointTicks === 0) {
    cars[ring.holder].score++;
    events.push({ type: 'hill-point', car: ring.holder });
  }
}
