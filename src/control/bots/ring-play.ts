// What king of the hill changes in a bot: where it wants to be, whom it hits, and what it values.
import { length } from '../../model/arithmetic';
import { isNearEdge } from '../../model/deck';
import {
  TICKS_PER_SECOND,
  type Arena,
  type Car,
  type Hill,
  type MatchState,
  type Spot,
} from '../../model/state';
import type { Circle } from '../../model/way-round';
import type { Level } from './levels';
import { mayHunt } from './targets';

/** So many cars fight for the ring at once, and so many more wait for the next; the rest brawl. */
const CONTENDERS = 3;
const EARLY_COMERS = 2;
const EARLY_TICKS = 5 * TICKS_PER_SECOND;
/** The mean speed that it counts on, to tell when to leave for the next ring. */
const TRAVEL_SPEED = 11;
/** A rival this near the ring's edge is worth hitting. */
const GUARDED_METRES = 6;
/** A holder circles this share of the way out, which keeps it moving and facing outward by turns. */
const PATROL = { share: 0.42, lead: 1.1 };
const PATROL_MARGIN = 1;

function countNearer({ cars }: MatchState, car: Car, x: number, z: number): number {
  const own = length(car.x - x, car.z - z);
  let nearer = 0;
  for (let id = 0; id < cars.length; id++) {
    if (cars[id].phase === 'driving' && length(cars[id].x - x, cars[id].z - z) < own) nearer++;
  }
  return nearer;
}

/** Fills in the ring to play for, this one or the next, unless there are enough cars at both. */
export function chooseRing(
  state: MatchState,
  hill: Hill,
  car: Car,
  level: Level,
  ring: Circle,
): Circle | undefined {
  const { x, z, nextX, nextZ, ticksLeft } = hill;
  const isCrowded = countNearer(state, car, x, z) >= CONTENDERS;
  const isEarly = ticksLeft < EARLY_TICKS && countNearer(state, car, nextX, nextZ) < EARLY_COMERS;
  if (isCrowded && !isEarly) return undefined;
  const way = hill.holder === car.id ? 0 : length(car.x - nextX, car.z - nextZ) - hill.radius;
  const isLeaving =
    isCrowded || (level.studies && ticksLeft < (way / TRAVEL_SPEED) * TICKS_PER_SECOND);
  ring.x = isLeaving ? nextX : x;
  ring.z = isLeaving ? nextZ : z;
  ring.radius = hill.radius;
  return ring;
}

/** The rival nearest the middle of the ring, if it is near enough to matter. */
export function chooseIntruder(
  state: MatchState,
  ring: Circle,
  car: Car,
  people: readonly number[],
): Car | undefined {
  let intruder: Car | undefined;
  let least = ring.radius + GUARDED_METRES;
  for (let id = 0; id < state.cars.length; id++) {
    const rival = state.cars[id];
    const metres = length(rival.x - ring.x, rival.z - ring.z);
    if (metres >= least || !mayHunt(state, car, rival, people)) continue;
    least = metres;
    intruder = rival;
  }
  return intruder;
}

/** Marks the ring's middle from afar, and from within it the next point of a small circle. */
export function markPatrol(arena: Arena, ring: Circle, car: Car, mark: Spot): void {
  const x = car.x - ring.x;
  const z = car.z - ring.z;
  const lead = car.noseX * z - car.noseZ * x < 0 ? -PATROL.lead : PATROL.lead;
  const wayX = x + z * lead + car.noseX;
  const wayZ = z - x * lead + car.noseZ;
  const scale = (ring.radius * PATROL.share) / (length(wayX, wayZ) + Number.EPSILON);
  mark.x = ring.x + wayX * scale;
  mark.z = ring.z + wayZ * scale;
  if (!isNearEdge(arena, mark, PATROL_MARGIN)) return;
  mark.x = ring.x;
  mark.z = ring.z;
}

/** Metres by which a point is outside a ring; negative within it. */
export function beyondRing(ring: Circle, x: number, z: number): number {
  return length(x - ring.x, z - ring.z) - ring.radius;
}

/** 1 for a car that is in a ring, and otherwise 0. */
export function countIn(ring: Circle, car: Car): number {
  return car.phase === 'driving' && beyondRing(ring, car.x, car.z) < 0 ? 1 : 0;
}
