// All that the rules and the bots may ask about the deck's shape. A hexagon, perhaps with a hole in
// the middle, has quick answers of its own. Points are written into a spot that the caller owns.
import { ARENAS } from './arenas';
import { cos, FULL_TURN, headingOf, length, QUARTER_TURN, sin } from './arithmetic';
import { placeCar } from './car';
import { APOTHEM, hexDistance } from './hexagon';
import { createProbe, holdTiles, measureEdge, measurePeril, measureSafe } from './layout/distances';
import { surveyOf } from './layout/survey';
import { waysOf } from './layout/ways';
import { randomBetween, type Random } from './random';
import type { Arena, Car, Spot } from './state';
import { goRound, type Circle } from './way-round';

const HOLE_BERTH = 1.2;
/** How far along its ring a car that is already at home keeps moving, for each metre of radius. */
const HOME_DRIFT = 0.4;
/** Round a hole, cars face each other in pairs, near enough that the way between is all deck. */
const WIDEST_PAIR = QUARTER_TURN;
const RIM_STRIDES = 3;

const hole: Circle = { x: 0, z: 0, radius: 0 };
const home: Spot = { x: 0, z: 0 };
const probe = createProbe();

/** Metres from a point to the nearest edge, a hole's or a missing tile's too; negative off the deck. */
export function edgeDistance(arena: Arena, x: number, z: number): number {
  probe.x = x;
  probe.z = z;
  probe.metres = Infinity;
  measureEdge(arena, probe, 0);
  return probe.metres;
}

/** The same, counting deck that is about to go as gone. */
export function safeDistance(arena: Arena, x: number, z: number): number {
  probe.x = x;
  probe.z = z;
  probe.metres = Infinity;
  measureSafe(arena, probe);
  return probe.metres;
}

/** The same again, for judging the risk of a fall: an edge behind a sound rail seems further off. */
export function perilDistance(arena: Arena, x: number, z: number): number {
  probe.x = x;
  probe.z = z;
  probe.metres = Infinity;
  measurePeril(arena, probe);
  return probe.metres;
}

/** Whether a point is off the deck, or will be once the tiles due to drop within `ticks` have. */
export function isOffDeck(arena: Arena, { x, z }: Spot, ticks = 0): boolean {
  probe.x = x;
  probe.z = z;
  probe.metres = 0;
  measureEdge(arena, probe, ticks);
  return probe.metres < 0;
}

/** Whether a point's safe distance is under `margin`, which is quicker to tell than what it is. */
export function isNearEdge(arena: Arena, { x, z }: Spot, margin: number): boolean {
  probe.x = x;
  probe.z = z;
  probe.metres = margin;
  measureSafe(arena, probe);
  return probe.metres < margin;
}

/** Between holding a deck and letting go, the caller must not change it. Its answers are then quicker. */
export function holdDeck(arena: Arena, isHeld: boolean): void {
  if (arena.tiles.length === 0) return;
  holdTiles(isHeld ? arena : undefined);
  waysOf(arena.id).hold(isHeld ? arena : undefined);
}

/** Whether the straight way between any two points of the deck is all deck, with no rail across it. */
export function isConvex(arena: Arena): boolean {
  return surveyOf(arena.id).isConvex;
}

/** Whether it is a bare hexagon, or a ring between two. */
export function isRing(arena: Arena): boolean {
  return surveyOf(arena.id).isRing;
}

/** The radius at which a deck that closes in has nothing left. */
export function vanishingRadius(arena: Arena): number {
  return arena.holeRadius;
}

/** Whether there are `metres` of deck on the inward side of a car. */
export function hasDeckInward(arena: Arena, car: Car, metres: number): boolean {
  if (isRing(arena)) return length(car.x, car.z) > arena.holeRadius + metres;
  markHome(arena, car, home);
  return length(car.x - home.x, car.z - home.z) > metres;
}

/** The step from the middle of the deck to a car, which points the way to push it off. */
export function findOutward(arena: Arena, car: Car, step: Spot): Spot {
  if (isRing(arena)) home.x = home.z = 0;
  else markHome(arena, car, home);
  step.x = car.x - home.x;
  step.z = car.z - home.z;
  return step;
}

/** Marks the safest ground: the centre, the middle of a ring, or the roomiest deck near by. */
export function markHome(arena: Arena, car: Car, mark: Spot): void {
  if (!isRing(arena)) return waysOf(arena.id).markHome(arena, car, mark);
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
  if (!isRing(arena)) return walkToRim(arena, car, inset, mark);
  const rim = insetRim(arena, inset);
  const outward = hexDistance(car.x, car.z) + Number.EPSILON;
  mark.x = (car.x * rim) / outward;
  mark.z = (car.z * rim) / outward;
}

function walkToRim(arena: Arena, car: Car, inset: number, mark: Spot): void {
  const { x, z } = findOutward(arena, car, mark);
  const metres = length(x, z) + Number.EPSILON;
  mark.x = home.x;
  mark.z = home.z;
  for (let stride = 0; stride < RIM_STRIDES; stride++) {
    const spare = Math.max(0, safeDistance(arena, mark.x, mark.z) - inset);
    mark.x += (x * spare) / metres;
    mark.z += (z * spare) / metres;
  }
}

/** Whether a car is beyond that point, or short of it by less than `slack` metres. */
export function isAtRim(arena: Arena, car: Car, inset: number, slack: number): boolean {
  if (!isRing(arena)) return isNearEdge(arena, car, inset + slack);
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

/** Moves a mark to the next one on the way there, where the straight way is not clear. */
export function goRoundGaps(arena: Arena, car: Car, mark: Spot): void {
  if (isConvex(arena)) return;
  if (!isRing(arena)) return waysOf(arena.id).markNext(arena, car, mark);
  hole.radius = arena.holeRadius + HOLE_BERTH;
  goRound(hole, car, mark);
}

/** Toward the centre; or, where that is a hole, along the ring toward a rival; or else the way to one. */
export function landingHeading(arena: Arena, car: Car, rival: Car | undefined): number {
  const { x, z } = car;
  if (isConvex(arena)) return headingOf(-x, -z);
  if (!isRing(arena)) {
    home.x = rival?.x ?? 0;
    home.z = rival?.z ?? 0;
    goRoundGaps(arena, car, home);
    return headingOf(home.x - x, home.z - z);
  }
  const clockwise = !rival || (rival.x + rival.vx) * z > (rival.z + rival.vz) * x;
  return clockwise ? headingOf(z, -x) : headingOf(-z, x);
}

/** A ring of starting places begins at -z. On it a car faces the centre, unless that is a hole. */
export function lineUp(arena: Arena, car: Car, place: number, places: number): void {
  const { starts } = ARENAS[arena.id];
  if (typeof starts !== 'number') {
    return placeCar(car, starts[place].x, starts[place].z, starts[place].heading);
  }
  const aroundHole = arena.holeRadius > 0;
  const spacing = Math.min(FULL_TURN / places, aroundHole ? WIDEST_PAIR : FULL_TURN);
  const inward = spacing * place;
  const leadsPair = place % 2 === 0 && place + 1 < places;
  const toPartner = (leadsPair ? -1 : 1) * (QUARTER_TURN - spacing / 2);
  const heading = aroundHole ? inward + toPartner : inward;
  placeCar(car, -sin(inward) * starts, -cos(inward) * starts, heading);
}
