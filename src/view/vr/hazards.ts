import { perilDistance } from '../../model/deck';
import type { CarPicture, Picture } from '../../control/session/picture';

const RIVAL_METRES = 9;
const LEAST_CLOSING_SPEED = 2;
/** A rival this near the line behind the car lights both sides. */
const ASTERN_METRES = 1.2;
const EDGE = { secondsAhead: 0.4, metres: 1.8 };

/** What a driver in the seat cannot see for themselves. */
export interface Hazards {
  behindLeft: boolean;
  behindRight: boolean;
  edge: boolean;
}

function noteRival(car: CarPicture, rival: CarPicture, into: Hazards): void {
  const dx = rival.x - car.x;
  const dz = rival.z - car.z;
  const metres = Math.sqrt(dx * dx + dz * dz);
  const ahead = dx * Math.sin(car.heading) + dz * Math.cos(car.heading);
  const right = dx * Math.cos(car.heading) - dz * Math.sin(car.heading);
  const closingSpeed = -(rival.vx * dx + rival.vz * dz) / metres;
  if (ahead > 0 || metres > RIVAL_METRES || closingSpeed < LEAST_CLOSING_SPEED) return;
  into.behindLeft ||= right < ASTERN_METRES;
  into.behindRight ||= right > -ASTERN_METRES;
}

export function findHazards({ cars, arena }: Picture, carId: number, into: Hazards): void {
  const car = cars[carId];
  into.behindLeft = into.behindRight = into.edge = false;
  if (car.phase !== 'driving') return;
  const x = car.x + car.vx * EDGE.secondsAhead;
  const z = car.z + car.vz * EDGE.secondsAhead;
  into.edge = perilDistance(arena, x, z) < EDGE.metres;
  for (let id = 0; id < cars.length; id++) {
    if (id !== carId && cars[id].phase === 'driving') noteRival(car, cars[id], into);
  }
}
