import { clamp, cos, length, sin } from '../../model/arithmetic';
import { CAR_REACH } from '../../model/bodies';
import type { Command } from '../../model/command';
import { goRoundGaps } from '../../model/deck';
import type { Car, Obstacle, Rink, Spot } from '../../model/state';
import { goRound } from '../../model/way-round';

/** Lock for each radian that the nose is off its mark. */
export const STEERING_GAIN = 3.5;
/** Lock against each radian a second of spin from a hit. */
const COUNTER_STEER = 0.15;
/** The pedal is flat down once the cosine of the angle to the mark is 1 over this. */
const THROTTLE_GAIN = 1.5;
/** A target is led by the time it takes to reach it at this speed, up to the limit. */
const CLOSING_SPEED = 18;
const LONGEST_LEAD_SECONDS = 0.5;

/** Where a mark lies from a car's centre, in metres. */
export interface Bearing {
  ahead: number;
  right: number;
  distance: number;
}

export function createBearing(): Bearing {
  return { ahead: 0, right: 0, distance: 0 };
}

// Working space. Nothing in it outlives a call.
const ownBearing = createBearing();

/** Fills in the caller's bearing, since an engine allocates for each fraction that a call returns. */
export function bearingOf(car: Car, mark: Spot, bearing: Bearing): Bearing {
  const x = mark.x - car.x;
  const z = mark.z - car.z;
  bearing.ahead = x * car.noseX + z * car.noseZ;
  bearing.right = x * car.noseZ - z * car.noseX;
  bearing.distance = Math.sqrt(x * x + z * z) + Number.EPSILON;
  return bearing;
}

/** The same again, since the engine makes quicker code of a function that sees only cars. */
export function bearingOfRival(car: Car, rival: Car, bearing: Bearing): Bearing {
  const x = rival.x - car.x;
  const z = rival.z - car.z;
  bearing.ahead = x * car.noseX + z * car.noseZ;
  bearing.right = x * car.noseZ - z * car.noseX;
  bearing.distance = Math.sqrt(x * x + z * z) + Number.EPSILON;
  return bearing;
}

export function distanceBetween(a: Car, b: Car): number {
  return length(b.x - a.x, b.z - a.z);
}

/** Turns toward a mark and drives at it, backing up while it is behind. */
export function driveAt(car: Car, mark: Spot, command: Command): void {
  const { ahead, right, distance } = bearingOf(car, mark, ownBearing);
  const error = ahead > 0 ? right / distance : right < 0 ? -1 : 1;
  command.steer = clamp(error * STEERING_GAIN - car.spin * COUNTER_STEER, -1, 1);
  command.throttle = clamp((ahead / distance) * THROTTLE_GAIN, -1, 1);
}

/** Marks where a moving rival will be met. A `lead` of 0 marks where it is now. */
export function markRival(car: Car, rival: Car, aim: { lead: number }, mark: Spot): void {
  const x = rival.x - car.x;
  const z = rival.z - car.z;
  const distance = Math.sqrt(x * x + z * z) + Number.EPSILON;
  const seconds = aim.lead * Math.min(LONGEST_LEAD_SECONDS, distance / CLOSING_SPEED);
  mark.x = rival.x + rival.vx * seconds;
  mark.z = rival.z + rival.vz * seconds;
}

/** Moves a mark aside where a gap or an obstacle lies in the way to it. */
export function detour({ arena, obstacles }: Rink, car: Car, mark: Spot): void {
  goRoundGaps(arena, car, mark);
  for (let i = 0; i < obstacles.length; i++) {
    const obstacle = obstacles[i];
    if (obstacle.halfLength > 0) goRoundArm(car, mark, obstacle);
    else if (obstacle.radius > 0) goRound(obstacle, car, mark, CAR_REACH);
  }
}

function goRoundArm(car: Car, mark: Spot, arm: Obstacle): void {
  const axisX = sin(arm.heading);
  const axisZ = cos(arm.heading);
  const carSide = (car.x - arm.x) * axisZ - (car.z - arm.z) * axisX;
  const markSide = (mark.x - arm.x) * axisZ - (mark.z - arm.z) * axisX;
  if (carSide * markSide >= 0) return;

  const share = carSide / (carSide - markSide);
  const crossingX = car.x + (mark.x - car.x) * share - arm.x;
  const crossingZ = car.z + (mark.z - car.z) * share - arm.z;
  const crossing = crossingX * axisX + crossingZ * axisZ;
  const tip = arm.halfLength + arm.radius + CAR_REACH;
  if (Math.abs(crossing) >= tip) return;
  mark.x = arm.x + axisX * (crossing < 0 ? -tip : tip);
  mark.z = arm.z + axisZ * (crossing < 0 ? -tip : tip);
}
