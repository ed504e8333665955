import type { Car, MatchState } from '../../model/state';

const CROWD_RANGE = 10;

/** How many cars are about `centre`, besides a pair who fight. Each counts less the further it is. */
export function crowdAround({ cars }: MatchState, centre: Car, car: Car, rival?: Car): number {
  let crowd = 0;
  for (let i = 0; i < cars.length; i++) {
    const other = cars[i];
    if (other === car || other === rival || other.phase !== 'driving') continue;
    const x = other.x - centre.x;
    const z = other.z - centre.z;
    crowd += Math.max(0, 1 - (x * x + z * z) / (CROWD_RANGE * CROWD_RANGE));
  }
  return crowd;
}
