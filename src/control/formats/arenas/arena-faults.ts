// Why an arena whose fields are all in order may still be no place for a match.
import { cos, FULL_TURN, length, sin } from '../../../model/arithmetic';
import { CAR_REACH } from '../../../model/bodies';
import type { ArenaFile, FileShape } from '../../../model/layout/arena-file';
import { latticeOver, postsJoinedTo } from '../../../model/layout/lattice';
import {
  cornersOf,
  layOut,
  MOST_RADIUS,
  radiusThrough,
  RAIL_RADIUS,
  sectionsOf,
  type ArenaLayout,
} from '../../../model/layout/layout';
import {
  crossingAlong,
  endsOf,
  floorDistance,
  isOnFloor,
  leastDistance,
  linksOf,
  piecesOf,
  sidesOf,
} from '../../../model/layout/polygons';
import { takeSurvey } from '../../../model/layout/survey';
import { atOnce } from '../../../model/work';
import { sweptDistance } from '../../../model/physics/shapes';
import type { Spot } from '../../../model/state';
import { findPinch } from './pinches';

export type ArenaFault = [field: string, cause: string];
type Faults = Generator<ArenaFault>;

const SHORTEST_SIDE = 0.2;
const LEAST_RADIUS = 10;
const MOST_SECTIONS = 64;
const LEAST_GOAL_WIDTH = 4;
const START_ROOM = 1.5;
const RING_SAMPLES = 120;
/** A nook of fewer posts than this is too small to matter. */
const NOOK_POSTS = 4;
/** Figures written to a centimetre are taken to mean the line that they are nearest. */
const SLACK = 0.02;

const named = ({ x, z }: Spot): string =>
  `[${[x, z].map((metres) => Number(metres.toFixed(1))).join(', ')}]`;
const apart = (a: Spot, b: Spot): number => length(a.x - b.x, a.z - b.z);

/** The first thing that is wrong. Each check may rely on those before it. */
export function findArenaFault(file: ArenaFile): ArenaFault | undefined {
  for (const fault of faultsOf(file)) return fault;
  return undefined;
}

function* faultsOf(file: ArenaFile): Faults {
  const { outline, holes = [], rails = [], goals = [] } = file;
  for (const [i, shape] of outline.entries()) yield* shapeFaults(`outline[${i}]`, shape, true);
  for (const [i, shape] of holes.entries()) yield* shapeFaults(`holes[${i}]`, shape, true);
  for (const [i, { along }] of rails.entries()) yield* shapeFaults(`rails[${i}].along`, along);
  for (const [i, { from, to }] of goals.entries()) {
    const narrow = length(to[0] - from[0], to[1] - from[1]) < LEAST_GOAL_WIDTH;
    if (narrow) yield [`goals[${i}]`, `is less than ${LEAST_GOAL_WIDTH} m wide`];
  }
  const layout = layOut(file);
  yield* deckFaults(layout);
  yield* fittingFaults(file, layout);
  yield* goalFaults(layout);
  yield* startFaults(layout);
  yield* wayFaults(layout);
  const pinch = findPinch(layout);
  if (pinch) {
    const field = layout.rails.length > 0 ? 'rails' : 'obstacles';
    yield [field, `leave a nook at ${named(pinch)} in which a car would jam`];
  }
}

function* shapeFaults(field: string, shape: FileShape, isClosed = false): Faults {
  const corners = cornersOf(shape);
  const stray = corners.find((corner) => radiusThrough(corner) > MOST_RADIUS + 1e-6);
  if (stray) yield [field, `reaches ${named(stray)}, outside the hexagon of radius ${MOST_RADIUS}`];
  const sides = isClosed ? sidesOf(corners) : linksOf(corners);
  const short = sides.find(({ halfLength }) => 2 * halfLength < SHORTEST_SIDE);
  if (short) yield [field, `has two points within ${SHORTEST_SIDE} m, at ${named(short)}`];
  if (!isClosed) return;

  for (const [i, side] of sides.entries()) {
    const next = sides[(i + 1) % sides.length];
    const turnsBack = side.axisX * next.axisX + side.axisZ * next.axisZ < -0.9999;
    if (turnsBack) yield [field, `turns back on itself at ${named(endsOf(side)[1])}`];
    const others = sides.slice(i + 2, i === 0 ? -1 : undefined);
    if (others.some((other) => crossingAlong(side, other) !== undefined)) {
      yield [field, `crosses itself between ${endsOf(side).map(named).join(' and ')}`];
    }
  }
}

function* deckFaults(layout: ArenaLayout): Faults {
  if (layout.edges.length === 0) yield ['holes', 'leave no deck'];
  if (layout.fullRadius < LEAST_RADIUS) {
    yield ['outline', `is too small: it must reach a hexagon of radius ${LEAST_RADIUS}`];
  }
  if (!isOnFloor({ outline: layout.outline, holes: [] }, 0, 0)) {
    yield ['outline', 'must cover [0, 0], which the deck closes in on'];
  }
  if (layout.tileWidth > 0 && layout.tiles.length === 0) {
    yield ['tiles.width', 'is too wide for any tile to fit on the deck'];
  }
}

function* fittingFaults({ rails = [] }: ArenaFile, layout: ArenaLayout): Faults {
  if (layout.rails.length > MOST_SECTIONS) {
    yield ['rails', `make ${layout.rails.length} sections, and the most is ${MOST_SECTIONS}`];
  }
  for (const [i, rail] of rails.entries()) {
    const spots = sectionsOf(rail).flatMap((section) => piecesOf(section, 0.5).flatMap(endsOf));
    const afloat = spots.find(({ x, z }) => floorDistance(layout, x, z) < -SLACK);
    if (afloat) yield [`rails[${i}].along`, `leaves the deck at ${named(afloat)}`];
  }
  for (const [i, obstacle] of layout.obstacles.entries()) {
    const { kind, x, z, radius, halfLength } = obstacle;
    const field = `obstacles[${i}]`;
    if (kind !== layout.obstacles[0].kind) yield [`${field}.kind`, 'must be that of the others'];
    if (floorDistance(layout, x, z) < radius) yield [`${field}.at`, 'is not wholly on the deck'];
    if (halfLength === 0) continue;
    // An arm would crush a car against anything that cannot give way.
    const gaps = layout.obstacles.map((other) =>
      other === obstacle ? Infinity : sweptDistance(other, x, z),
    );
    if (
      Math.min(leastDistance(layout.rails, x, z), ...gaps) <
      halfLength + radius + 2 * CAR_REACH
    ) {
      yield [`${field}.reach`, 'leaves no room for a car between its arm and a rail or obstacle'];
    }
  }
}

function* goalFaults(layout: ArenaLayout): Faults {
  for (const [i, goal] of layout.goals.entries()) {
    const field = `goals[${i}]`;
    if (goal.x * (i === 0 ? -1 : 1) <= 0) yield [field, `must be at the ${i ? '+x' : '-x'} end`];
    const spots = [goal, ...endsOf(goal)];
    const astray = spots.find(({ x, z }) => leastDistance(layout.edges, x, z) > SLACK);
    if (astray) yield [field, `must lie along the deck's edge, but ${named(astray)} does not`];
    if (leastDistance(layout.rails, goal.x, goal.z) < LEAST_GOAL_WIDTH / 2) {
      yield [field, 'has a rail across it'];
    }
  }
  if (layout.goals.length > 0 && floorDistance(layout, 0, 0) < START_ROOM) {
    yield ['holes', 'must leave deck at [0, 0] for the kick-off'];
  }
}

function startsOf({ starts }: ArenaLayout): [field: string, spot: Spot][] {
  if (typeof starts !== 'number') return starts.map((spot, i) => [`starts[${i}]`, spot]);
  return Array.from({ length: RING_SAMPLES }, (_, i) => {
    const angle = (FULL_TURN * i) / RING_SAMPLES;
    return ['starts.ring', { x: starts * sin(angle), z: starts * cos(angle) }];
  });
}

function* startFaults(layout: ArenaLayout): Faults {
  const starts = startsOf(layout);
  for (const [i, [field, spot]] of starts.entries()) {
    const { x, z } = spot;
    const puts = `puts a car at ${named(spot)}`;
    const room = floorDistance(layout, x, z);
    if (room < 0) yield [field, `${puts}, off the deck`];
    if (room < START_ROOM) yield [field, `${puts}, within ${START_ROOM} m of an edge`];
    if (leastDistance(layout.rails, x, z) < CAR_REACH + RAIL_RADIUS) {
      yield [field, `${puts}, against a rail`];
    }
    const obstacle = layout.obstacles.findIndex((one) => sweptDistance(one, x, z) < CAR_REACH);
    if (obstacle >= 0) yield [field, `${puts}, in the way of obstacles[${obstacle}]`];
    if (typeof layout.starts === 'number') continue;
    const other = starts.findIndex(([, there]) => apart(spot, there) < 2 * CAR_REACH);
    if (other < i) yield [field, `${puts}, against the one at starts[${other}]`];
  }
}

function* wayFaults(layout: ArenaLayout): Faults {
  const lattice = atOnce(latticeOver(atOnce(takeSurvey(layout))));
  const { posts } = lattice;
  const reachedFrom = (post: number): number[] => postsJoinedTo(lattice, post);
  const postNear = (spot: Spot): number => {
    const metres = posts.map((post) => apart(post, spot));
    return metres.indexOf(Math.min(...metres));
  };

  const starts = startsOf(layout);
  const [, first] = starts[0];
  const reached = new Set(reachedFrom(postNear(first)));
  const noWay = (spot: Spot): string =>
    `no way 3 m wide leads from the start at ${named(first)} to ${named(spot)}`;
  const cutOff = posts.find((_, i) => !reached.has(i) && reachedFrom(i).length >= NOOK_POSTS);
  if (cutOff) yield ['outline', `is not all joined: ${noWay(cutOff)}`];
  for (const [field, spot] of starts) {
    if (!reached.has(postNear(spot))) yield [field, `is cut off: ${noWay(spot)}`];
  }
}
