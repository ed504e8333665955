import { length } from './arithmetic';
import { isConvex, isRing, markAnywhere, safeDistance } from './deck';
import { leastDistance } from './layout/polygons';
import { surveyOf } from './layout/survey';
import { waysOf } from './layout/ways';
import { sweptDistance } from './physics/shapes';
import type { Car, MatchState, Spot } from './state';

const CANDIDATES = 48;
const BROKEN_DECK_CANDIDATES = 240;
/** Round a hole the search goes on as long, while its best spot is this near an edge. */
const LEAST_MARGIN = 3;
/** A spot this far from every car and pick-up is free; half as far will do for an obstacle. */
const ELBOW_ROOM = 5;
/** A metre short of the margin counts for this many metres short of elbow room. */
const EDGE_WEIGHT = 2;
/** Across a gap from everyone is a poor spot: whoever drives straight at them falls in. */
const CUT_OFF_LACK = 10;
const PASSING_RANGE = 7;

const candidate: Spot = { x: 0, z: 0 };

/** Moves `spot` to a random free place `margin` inside the edge, or the best there is room for. */
export function moveToFreeSpot(state: MatchState, margin: number, spot: Spot): void {
  const { arena, random } = state;
  let candidates = BROKEN_DECK_CANDIDATES;
  let leastLack = Infinity;
  let bestX = 0;
  let bestZ = 0;
  for (let tries = 0; tries < candidates && leastLack > 0; tries++) {
    markAnywhere(arena, random, candidate);
    const { x, z } = candidate;
    const toEdge = safeDistance(arena, x, z);
    const offDeck = toEdge < 0 ? arena.fullRadius * ELBOW_ROOM : 0;
    const nearEdge = EDGE_WEIGHT * Math.max(0, margin - toEdge);
    // Most tries have lost already, and the rest is dearer to work out.
    if (offDeck + nearEdge >= leastLack) continue;
    const cutOff = !isConvex(arena) && !carPassing(state, candidate) ? CUT_OFF_LACK : 0;
    const lack = offDeck + cutOff + nearEdge + crowding(state, candidate);
    if (lack >= leastLack) continue;
    leastLack = lack;
    bestX = x;
    bestZ = z;
    const willDo = isRing(arena) && (isConvex(arena) || toEdge > LEAST_MARGIN);
    candidates = willDo ? CANDIDATES : BROKEN_DECK_CANDIDATES;
  }
  spot.x = bestX;
  spot.z = bestZ;
  // Where deck is scarce every try may miss it.
  if (!isRing(arena) && safeDistance(arena, bestX, bestZ) < 0) {
    waysOf(arena.id).markHome(arena, spot, spot);
  }
}

/** A car that will be near a point a second from now, if it carries on. */
export function carPassing({ cars }: MatchState, { x, z }: Spot): Car | undefined {
  for (let i = 0; i < cars.length; i++) {
    const car = cars[i];
    if (car.phase !== 'driving') continue;
    if (length(car.x + car.vx - x, car.z + car.vz - z) < PASSING_RANGE) return car;
  }
  return undefined;
}

/** Metres by which a point lacks elbow room. */
function crowding({ arena, cars, pickups, obstacles }: MatchState, { x, z }: Spot): number {
  let room = Math.min(ELBOW_ROOM, 2 * leastDistance(surveyOf(arena.id).innerRails, x, z));
  for (const car of cars) {
    const present = car.phase === 'driving' || car.phase === 'dropping';
    if (present) room = Math.min(room, length(car.x - x, car.z - z));
  }
  for (const pickup of pickups) room = Math.min(room, length(pickup.x - x, pickup.z - z));
  for (const obstacle of obstacles) room = Math.min(room, 2 * sweptDistance(obstacle, x, z));
  // Squared, so that sharing a spot is worse than any want of margin.
  return (ELBOW_ROOM - room) * (ELBOW_ROOM - room);
}
