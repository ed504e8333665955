import { clamp, cos, length, sin } from '../../model/arithmetic';
import { CAR_REACH } from '../../model/bodies';
import type { Command } from '../../model/command';
import { APOTHEM } from '../../model/floor';
import type { Spot } from '../../model/free-spot';
import type { Arena, Car, Obstacle, Rink } from '../../model/state';

/** Lock for each radian that the nose is off its mark. */
const STEERING_GAIN = 3.5;
/** Lock against each radian a second of spin from a hit. */
const COUNTER_STEER = 0.15;
/** The pedal is flat down once the cosine of the angle to the mark is 1 over this. */
const THROTTLE_GAIN = 1.5;
/** A target is led by the time it takes to reach it at this speed, up to the limit. */
const CLOSING_SPEED = 18;
const LONGEST_LEAD_SECONDS = 0.5;
const HOLE_BERTH = 1;
/** How far along its ring a car that is already at home keeps moving, for each metre of radius. */
const HOME_DRIFT = 0.4;

export function distanceBetween(a: Spot, b: Spot): number {
  return length(b.x - a.x, b.z - a.z);
}

/** Metres that a spot lies ahead of a car's centre. */
export function aheadOf(car: Car, spot: Spot): number {
  return (spot.x - car.x) * car.noseX + (spot.z - car.z) * car.noseZ;
}

/** Metres that a spot lies to a car's right. */
export function rightOf(car: Car, spot: Spot): number {
  return (spot.x - car.x) * car.noseZ - (spot.z - car.z) * car.noseX;
}

/** Turns toward a mark and drives at it, backing up while it is behind. */
export function driveAt(car: Car, mark: Spot, command: Command): void {
  const ahead = aheadOf(car, mark);
  const right = rightOf(car, mark);
  const distance = length(ahead, right) + Number.EPSILON;
  const error = ahead > 0 ? right / distance : right < 0 ? -1 : 1;
  command.steer = clamp(error * STEERING_GAIN - car.spin * COUNTER_STEER, -1, 1);
  command.throttle = clamp((ahead / distance) * THROTTLE_GAIN, -1, 1);
  command.boost = false;
}

/** Marks where a moving rival will be met. A `lead` of 0 marks where it is now. */
export function markRival(car: Car, rival: Car, lead: number, mark: Spot): void {
  const distance = distanceBetween(car, rival) + Number.EPSILON;
  const seconds = lead * Math.min(LONGEST_LEAD_SECONDS, distance / CLOSING_SPEED);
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

const CENTRE: Spot = { x: 0, z: 0 };

/** Moves a mark aside where a hole or an obstacle lies in the way to it. */
export function detour({ arena, obstacles }: Rink, car: Car, mark: Spot): void {
  if (arena.holeRadius > 0) goRound(car, mark, CENTRE, arena.holeRadius + HOLE_BERTH);
  for (let i = 0; i < obstacles.length; i++) {
    const obstacle = obstacles[i];
    if (obstacle.halfLength > 0) goRoundArm(car, mark, obstacle);
    else if (obstacle.radius > 0) goRound(car, mark, obstacle, obstacle.radius + CAR_REACH);
  }
}

function goRound(car: Car, mark: Spot, centre: Spot, radius: number): void {
  const wayX = mark.x - car.x;
  const wayZ = mark.z - car.z;
  const toX = centre.x - car.x;
  const toZ = centre.z - car.z;
  const waySquared = wayX * wayX + wayZ * wayZ;
  const along = toX * wayX + toZ * wayZ;
  const across = toX * wayZ - toZ * wayX;
  if (along <= 0 || along >= waySquared || across * across >= radius * radius * waySquared) return;

  // Follow the tangent on the side that the straight way already favours.
  const sine = Math.min(1, radius / length(toX, toZ)) * (across > 0 ? -1 : 1);
  const cosine = Math.sqrt(1 - sine * sine);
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
