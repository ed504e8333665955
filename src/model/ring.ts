// Where the ring of king of the hill goes.
import { createArena, createObstacles, perArena } from './arenas';
import { length } from './arithmetic';
import { safeDistance } from './deck';
import { NOBODY } from './events';
import { latticeOf, postsJoinedTo } from './layout/lattice';
import { leastDistance } from './layout/polygons';
import { surveyOf } from './layout/survey';
import { sweptDistance } from './physics/shapes';
import { randomItem } from './random';
import type { Hill, MatchState, Spot } from './state';
import { TUNING } from './tuning';

/** A move is worth making if it is this long, or this share of the longest that there is. */
const LEAST_MOVE = { metres: 10, share: 0.7 };
/** Where few places have room for a whole ring, one with this share of the most room will do. */
const ROOMY_SHARE = 0.7;
/** Of two first rings that are as fair, the one nearer the middle. */
const OUTSKIRTS_COST = 0.1;

interface Site extends Spot {
  /** Metres to the nearest edge, rail or obstacle. */
  room: number;
}

/** Every place where a car can stand on the whole deck, with its room. */
const placesOf = perArena((id): Site[] => {
  const [arena, obstacles] = [createArena(id), createObstacles(id)];
  return latticeOf(id).posts.map(({ x, z }) => {
    const swept = obstacles.map((obstacle) => sweptDistance(obstacle, x, z));
    const toRail = leastDistance(surveyOf(id).layout.rails, x, z);
    return { x, z, room: Math.min(safeDistance(arena, x, z), toRail, ...swept) };
  });
});

const best = <Item>(items: readonly Item[], worth: (item: Item) => number): Item =>
  items.reduce((a, b) => (worth(b) > worth(a) ? b : a));

/** The roomy places that can be driven to from a spot. */
function sitesFrom({ arena }: MatchState, { x, z }: Spot): Site[] {
  const places = placesOf(arena.id);
  const start = places.indexOf(best(places, (place) => -length(place.x - x, place.z - z)));
  const reached = postsJoinedTo(latticeOf(arena.id), start).map((post) => places[post]);
  const least = Math.min(TUNING.hillRadius, ROOMY_SHARE * best(reached, ({ room }) => room).room);
  return reached.filter(({ room }) => room >= least);
}

/** The first ring is as nearly the same way off for every car as the deck allows. */
export function setOutRing(state: MatchState): void {
  const first = best(sitesFrom(state, state.cars[0]), ({ x, z }) => {
    const ways = state.cars.map((car) => length(car.x - x, car.z - z));
    return Math.min(...ways) - Math.max(...ways) - OUTSKIRTS_COST * length(x, z);
  });
  state.hill = {
    x: 0,
    z: 0,
    radius: 0,
    nextX: first.x,
    nextZ: first.z,
    ticksLeft: 0,
    holder: NOBODY,
    isContested: false,
  };
  advance(state, state.hill);
}

export function moveRing(state: MatchState, ring: Hill): void {
  if (--ring.ticksLeft > 0) return;
  advance(state, ring);
  state.events.push({ type: 'hill-move', x: ring.x, z: ring.z });
}

function advance(state: MatchState, ring: Hill): void {
  ring.x = ring.nextX;
  ring.z = ring.nextZ;
  const sites = sitesFrom(state, ring);
  const wayTo = ({ x, z }: Spot): number => length(x - ring.x, z - ring.z);
  ring.radius = Math.min(TUNING.hillRadius, best(sites, (site) => -wayTo(site)).room);
  ring.ticksLeft = TUNING.hillTicks;
  const least = Math.min(LEAST_MOVE.metres, LEAST_MOVE.share * wayTo(best(sites, wayTo)));
  const next = randomItem(
    state.random,
    sites.filter((site) => wayTo(site) >= least),
  );
  ring.nextX = next.x;
  ring.nextZ = next.z;
}

/** Whether anything within `metres` of a point lies under the ring, or under its next place. */
export function isUnderRing(ring: Hill, { x, z }: Spot, metres: number): boolean {
  const nearest = Math.min(length(x - ring.x, z - ring.z), length(x - ring.nextX, z - ring.nextZ));
  return nearest < TUNING.hillRadius + metres;
}
