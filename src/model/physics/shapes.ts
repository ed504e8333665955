import { cos, length, shareOf, sin } from '../arithmetic';
import { CAR_HALF_LENGTH, CAR_RADIUS } from '../bodies';
import { massOf } from '../car';
import type { Car, Obstacle } from '../state';
import type { Capsule } from './capsule';

/** The moment of inertia of the cars' capsule, in square metres for each unit of mass. */
export const CAR_INERTIA = 0.56;

export function loadCar(capsule: Capsule, car: Car): void {
  capsule.x = car.x;
  capsule.z = car.z;
  capsule.axisX = car.noseX;
  capsule.axisZ = car.noseZ;
  capsule.halfLength = CAR_HALF_LENGTH;
  capsule.radius = CAR_RADIUS;
  capsule.vx = car.vx;
  capsule.vz = car.vz;
  capsule.spin = car.spin;
  capsule.inverseMass = 1 / massOf(car);
  capsule.inverseInertia = capsule.inverseMass / CAR_INERTIA;
}

export function storeCar(capsule: Capsule, car: Car): void {
  car.x = capsule.x;
  car.z = capsule.z;
  car.vx = capsule.vx;
  car.vz = capsule.vz;
  car.spin = capsule.spin;
}

export function loadObstacle(capsule: Capsule, obstacle: Obstacle): void {
  capsule.x = obstacle.x;
  capsule.z = obstacle.z;
  capsule.axisX = sin(obstacle.heading);
  capsule.axisZ = cos(obstacle.heading);
  capsule.halfLength = obstacle.halfLength;
  capsule.radius = obstacle.radius;
  capsule.spin = obstacle.spin;
  capsule.vx = capsule.vz = capsule.inverseMass = capsule.inverseInertia = 0;
}

/** Metres from a point to all that an obstacle sweeps as it turns. */
export function sweptDistance(obstacle: Obstacle, x: number, z: number): number {
  return length(x - obstacle.x, z - obstacle.z) - obstacle.halfLength - obstacle.radius;
}

/** A dropping car starts to clear its spot at the first height, and has by the second. */
const CLEARING_HEIGHT = 8;
const ROOF_HEIGHT = 2;

/** A dropping car swells into its spot as it comes down, easing aside any car that is there. */
export function loadDroppingCar(capsule: Capsule, car: Car): void {
  loadCar(capsule, car);
  const absence = shareOf(car.y, ROOF_HEIGHT, CLEARING_HEIGHT);
  capsule.radius = CAR_RADIUS * (1 - 2 * absence);
  capsule.inverseMass = capsule.inverseInertia = 0;
}
