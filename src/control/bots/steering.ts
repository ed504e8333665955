import { cos, length, sin } from '../../model/arithmetic';
import { CAR_REACH } from '../../model/bodies';
import type { Command } from '../../model/command';
import { APOTHEM } from '../../model/floor';
import type { Spot } from '../../model/free-spot';
import type { Arena, Car, Obstacle, Rink } from '../../model/state';

/** Lock for each radian that the nose is off its mark. */
export const STEERING_GAIN = 3.5;
/** Lock against each radian a second of spin from a hit. */
const COUNTER_STEER = 0.15;
/** The pedal is flat down once the cosine of the angle to the mark is 1 over this. */
const THROTTLE_GAIN = 1.5;
/** A target is led by the time it takes to reach it at this speed, up to the limit. */
const CLOSING_SPEED = 18;
const LONGEST_LEAD_SECONDS = 0.5;
const HOLE_BERTH = 1.2;
const OUTWARD_LEAN = 0.3;
/** Metres in favour of passing on the +x side, or two cars could circle a hole and never meet. */
const SIDE_BIAS = 1;
/** How far along its ring a car that is already at home keeps moving, for each metre of radius. */
const HOME_DRIFT = 0.4;

/** Where a mark lies from a car's centre, in metres. */
export interface Bearing {
  ahead: number;
  right: number;
  distance: number;
}

// Handed out by reference: an engine allocates a box for each fraction that a call returns.
const bearing: Bearing = { ahead: 0, right: 0, distance: 0 };

/** The result holds until the next call. */
export function bearingOf(car: Car, mark: Spot): Readonly<Bearing> {
  const x = mark.x - car.x;
  const z = mark.z - car.z;
  bearing.ahead = x * car.noseX + z * car.noseZ;
  bearing.right = x * car.noseZ - z * car.noseX;
  bearing.distance = Math.sqrt(x * x + z * z) + Number.EPSILON;
  return bearing;
}

const centreOfRival: Spot = { x: 0, z: 0 };

export function bearingOfRival(car: Car, rival: Car): Readonly<Bearing> {
  centreOfRival.x = rival.x;
  centreOfRival.z = rival.z;
  return bearingOf(car, centreOfRival);
}

export function distanceBetween(a: Car, b: Car): number {
  return length(b.x - a.x, b.z - a.z);
}

/** Turns toward a mark and drives at it, backing up while it is behind. */
export function driveAt(car: Car, mark: Spot, command: Command): void {
  const { ahead, right, distance } = bearingOf(car, mark);
  const error = ahead > 0 ? right / distance : right < 0 ? -1 : 1;
  command.steer = Math.max(-1, Math.min(1, error * STEERING_GAIN - car.spin * COUNTER_STEER));
  command.throttle = Math.max(-1, Math.min(1, (ahead / distance) * THROTTLE_GAIN));
}

/** Marks where a moving rival will be met. A `lead` of 0 marks where it is now. */
export function markRival(car: Car, rival: Car, aim: { lead: number }, mark: Spot): void {
  const { distance } = bearingOfRival(car, rival);
  const seconds = aim.lead * Math.min(LONGEST_LEAD_SECONDS, distance / CLOSING_SPEED);
  mark.x = rival.x + rival.vx * seconds;
  mark.z = rival.z + rival.vz * seconds;
}

/** Marks the safest ground: the centre, or the middle of the ring round a hole. */
export function markHome(arena: Arena, car: Car, mark: Spot): void {
  const ring = arena.holeRadius > 0 ? ((arena.holeRadius + arena.safeRadius) / 2) * APOTHEM : 0;
  const turning = car.noseX * car.z - car.noseZ * car.x < 0 ? -HOME_DRIFT : HOME_DRIFT;
  const x = car.x + car.z * turning;
  const z = car.z - car.x * turning;
  const scale = ring / (length(x, z) + Number.EPSILON);
  mark.x = x * scale;
  mark.z = z * scale;
}

/** The round thing that `goRound` avoids, with the berth to give it. */
const circle = { x: 0, z: 0, radius: 0 };

/** Moves a mark aside where a hole or an obstacle lies in the way to it. */
export function detour({ arena, obstacles }: Rink, car: Car, mark: Spot): void {
  if (arena.holeRadius > 0) {
    circle.x = circle.z = 0;
    circle.radius = arena.holeRadius + HOLE_BERTH;
    goRound(car, mark);
  }
  for (let i = 0; i < obstacles.length; i++) {
    const obstacle = obstacles[i];
    circle.x = obstacle.x;
    circle.z = obstacle.z;
    circle.radius = obstacle.radius + CAR_REACH;
    if (obstacle.halfLength > 0) goRoundArm(car, mark, obstacle);
    else if (obstacle.radius > 0) goRound(car, mark);
  }
}

function goRound(car: Car, mark: Spot): void {
  const { radius } = circle;
  const wayX = mark.x - car.x;
  const wayZ = mark.z - car.z;
  const toX = circle.x - car.x;
  const toZ = circle.z - car.z;
  const waySquared = wayX * wayX + wayZ * wayZ;
  const along = toX * wayX + toZ * wayZ;
  const across = toX * wayZ - toZ * wayX;
  if (along <= 0 || along >= waySquared || across * across >= radius * radius * waySquared) return;

  // Follow the tangent on the side that the straight way already favours, or lean outward from
  // inside the berth.
  const intrusion = radius / Math.sqrt(toX * toX + toZ * toZ);
  const cosine = intrusion < 1 ? Math.sqrt(1 - intrusion * intrusion) : -OUTWARD_LEAN;
  const sine = Math.min(1, intrusion) * (across > wayZ * SIDE_BIAS ? -1 : 1);
  mark.x = car.x + toX * cosine + toZ * sine;
  mark.z = car.z + toZ * cosine - toX * sine;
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
