import { LocalSession } from './local-session';
import { seatsFor, setupFor, type MatchPlan, type Player } from './plan';
import type { Show } from './show';

const RADIANS_PER_SECOND = 0.7;

/** The cars of a match to come, turning on their starting spots. */
export function openParade(plan: MatchPlan, players: readonly Player[]): Show {
  const seats = seatsFor(plan, players);
  const { lineup, localCars, followedCar, picture, events, camera } = new LocalSession(
    setupFor(plan, seats),
    seats,
  );
  return { lineup, localCars, followedCar, picture, events, camera, cuts: 0, drama: 'none' };
}

export function turnParade({ picture }: Show, seconds: number): void {
  picture.seconds = seconds;
  for (let id = 0; id < picture.cars.length; id++) {
    picture.cars[id].heading = seconds * RADIANS_PER_SECOND + id;
  }
}
