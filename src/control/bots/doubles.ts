// Stand-ins that a bot moves about in its head. They are overwritten, never made anew.
import { createCar } from '../../model/car';
import type { Car, Obstacle } from '../../model/state';

export function createDouble(): Car {
  return createCar(0, 'classic', 'canyon');
}

/** Field by field: Object.assign is many times slower, and boxes every number that it copies. */
export function copyCar(car: Car | undefined, double: Car): void {
  double.phase = car ? car.phase : 'out';
  if (!car) return;
  double.id = car.id;
  double.mass = car.mass;
  double.pace = car.pace;
  double.grip = car.grip;
  double.traction = car.traction;
  double.x = car.x;
  double.z = car.z;
  double.heading = car.heading;
  double.noseX = car.noseX;
  double.noseZ = car.noseZ;
  double.vx = car.vx;
  double.vz = car.vz;
  double.spin = car.spin;
  double.steer = car.steer;
  double.throttle = car.throttle;
  double.boostTicks = car.boostTicks;
  double.boostQueuedTicks = car.boostQueuedTicks;
  double.cooldownTicks = car.cooldownTicks;
  double.struckTicks = car.struckTicks;
  double.shieldTicks = car.shieldTicks;
  double.heavyTicks = car.heavyTicks;
  double.refillTicks = car.refillTicks;
  double.creditTicks = car.creditTicks;
  double.hits = double.boosts = 0;
}

export function copyObstacle(obstacle: Obstacle, double: Obstacle): void {
  double.kind = obstacle.kind;
  double.x = obstacle.x;
  double.z = obstacle.z;
  double.heading = obstacle.heading;
  double.spin = obstacle.spin;
  double.halfLength = obstacle.halfLength;
  double.radius = obstacle.radius;
}
