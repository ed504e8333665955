// All that the rules and the bots may ask about the deck's shape. Only this file knows that it is a
// hexagon, perhaps with a hole in the middle. Points are written into a spot that the caller owns.
import { cos, FULL_TURN, headingOf, length, QUARTER_TURN, sin } from './arithmetic';
import { placeCar } from './car';
import { APOTHEM, distanceWithin, hexDistance } from './hexagon';
import { randomBetween, type Random } from './random';
import type { Arena, Car, Spot } from './state';
import { TUNING } from './tuning';
import { goRound, type Circle } from './way-round';

const HOLE_BERTH = 1.2;
/** How far along its ring a car that is already at home keeps moving, for each metre of radius. */
const HOME_DRIFT = 0.4;
/** Round a hole, cars face each other in pairs, near enough that the way between is all deck. */
const WIDEST_PAIR = QUARTER_TURN;

const hole: Circle = { x: 0, z: 0, radius: 0 };

/** Metres from a point to the nearest edge, a hole's included; negative off the deck. */
export function edgeDistance(arena: Arena, x: number, z: number): number {
  return distanceWithin(arena.radius, arena.holeRadius, x, z);
}

/** The same, counting deck that is about to go as gone. */
export function safeDistance(arena: Arena, x: number, z: number): number {
  return distanceWithin(arena.safeRadius, arena.holeRadius, x, z);
}

/** Whether the straight way between any two points of the deck is all deck. */
export function isConvex(arena: Arena): boolean {
  return arena.holeRadius === 0;
}

/** The radius at which a deck that closes in has nothing left. */
export function vanishingRadius(arena: Arena): number {
  return arena.holeRadius;
}

/** Whether there are `metres` of deck on the inward side of a car. */
export function hasDeckInward(arena: Arena, car: Car, metres: number): boolean {
  return length(car.x, car.z) > arena.holeRadius + metres;
}

/** The step from the middle of the deck to a car, which points the way to push it off. */
export function findOutward(_arena: Arena, car: Car, step: Spot): Spot {
  step.x = car.x;
  step.z = car.z;
  return step;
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

/** Marks the point straight outward from a car that lies `inset` metres inside the safe rim. */
export function markRim(arena: Arena, car: Car, inset: number, mark: Spot): void {
  const rim = insetRim(arena, inset);
  const outward = hexDistance(car.x, car.z) + Number.EPSILON;
  mark.x = (car.x * rim) / outward;
  mark.z = (car.z * rim) / outward;
}

/** Whether a car is beyond that point, or short of it by less than `slack` metres. */
export function isAtRim(arena: Arena, car: Car, inset: number, slack: number): boolean {
  return hexDistance(car.x, car.z) + Number.EPSILON > insetRim(arena, inset) - slack;
}

function insetRim(arena: Arena, inset: number): number {
  return Math.max(0, arena.safeRadius * APOTHEM - inset);
}

/** Marks a random point in a square that holds all of the safe deck; it may be off the deck. */
export function markAnywhere(arena: Arena, random: Random, mark: Spot): void {
  mark.x = randomBetween(random, -arena.safeRadius, arena.safeRadius);
  mark.z = randomBetween(random, -arena.safeRadius, arena.safeRadius);
}

/** Moves a mark aside where the straight way to it would leave the deck. */
export function goRoundGaps(arena: Arena, car: Car, mark: Spot): void {
  if (arena.holeRadius === 0) return;
  hole.radius = arena.holeRadius + HOLE_BERTH;
  goRound(hole, car, mark);
}

/** Toward the centre; or, where that is a hole, along the ring toward a rival. */
export function landingHeading(arena: Arena, { x, z }: Spot, rival: Car | undefined): number {
  if (arena.holeRadius === 0) return headingOf(-x, -z);
  const clockwise = !rival || (rival.x + rival.vx) * z > (rival.z + rival.vz) * x;
  return clockwise ? headingOf(z, -x) : headingOf(-z, x);
}

/** The starting places form a ring that begins at -z. A car faces the centre, unless that is a hole. */
export function lineUp(arena: Arena, car: Car, place: number, places: number): void {
  const aroundHole = arena.holeRadius > 0;
  const spacing = Math.min(FULL_TURN / places, aroundHole ? WIDEST_PAIR : FULL_TURN);
  const inward = spacing * place;
  const leadsPair = place % 2 === 0 && place + 1 < places;
  const toPartner = (leadsPair ? -1 : 1) * (QUARTER_TURN - spacing / 2);
  const { startRadius } = TUNING;
  const heading = aroundHole ? inward + toPartner : inward;
  placeCar(car, -sin(inward) * startRadius, -cos(inward) * startRadius, heading);
}
