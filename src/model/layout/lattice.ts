import { clamp, length } from '../arithmetic';
import { APOTHEM, distanceWithin } from '../hexagon';
import type { Spot } from '../state';
import { readField, sampleField, type DistanceField } from './grids';
import { cornersOf, MOST_RADIUS, RAIL_RADIUS } from './layout';
import { leastDistance } from './polygons';
import { workOnSurvey, type DeckSurvey } from './survey';
import { perArenaInSteps, type Work } from '../work';

/** A post has this much room, so the way to each of its neighbours is clear too. */
export const POST_ROOM = 0.8;
export const NO_POST = -1;
export const LINKS = 6;
const SPACING = 4 / 3;
const HALF_COUNT = Math.ceil(MOST_RADIUS / SPACING);
const COUNT = 2 * HALF_COUNT + 1;
export const LATTICE_CELLS = COUNT * COUNT;
const FAR = 100;

/** Posts in rows of triangles, wherever a car can drive on the whole deck. Ways run between them. */
export interface Lattice {
  posts: readonly Spot[];
  postOfCell: Int16Array;
  /** Six for each post: a neighbour, or NO_POST. */
  links: Int16Array;
  /** Metres to the nearest edge, inner rail or obstacle's foot; none for a ring or a bare hexagon. */
  roomField: DistanceField | undefined;
}

export function cellAt(x: number, z: number): number {
  const row = clamp(Math.round(z / (SPACING * APOTHEM)), -HALF_COUNT, HALF_COUNT) | 0;
  const column = clamp(Math.round(x / SPACING - (row & 1) / 2), -HALF_COUNT, HALF_COUNT) | 0;
  return (row + HALF_COUNT) * COUNT + column + HALF_COUNT;
}

export function centreOfCell(cell: number, into: Spot): Spot {
  const row = Math.floor(cell / COUNT) - HALF_COUNT;
  into.x = SPACING * ((cell % COUNT) - HALF_COUNT + (row & 1) / 2);
  into.z = SPACING * APOTHEM * row;
  return into;
}

export const [latticeOf, workOnLattice] = perArenaInSteps(function* (id): Work<Lattice> {
  return yield* latticeOver(yield* workOnSurvey(id));
});

export function* latticeOver({ isRing, innerRails, layout, edgeField }: DeckSurvey): Work<Lattice> {
  const { obstacles } = layout;
  const toBarrier = (x: number, z: number): number =>
    obstacles.reduce(
      (least, foot) => Math.min(least, length(x - foot.x, z - foot.z) - foot.radius),
      Math.min(FAR, leastDistance(innerRails, x, z) - RAIL_RADIUS),
    );
  const toEdge = (x: number, z: number): number =>
    edgeField
      ? readField(edgeField, x, z)
      : distanceWithin(layout.fullRadius, layout.holeRadius, x, z);
  const roomAt = (x: number, z: number): number => Math.min(toEdge(x, z), toBarrier(x, z));

  const posts: Spot[] = [];
  const postOfCell = new Int16Array(LATTICE_CELLS).fill(NO_POST);
  for (let cell = 0; cell < LATTICE_CELLS; cell++) {
    const post = centreOfCell(cell, { x: 0, z: 0 });
    if (roomAt(post.x, post.z) >= POST_ROOM) postOfCell[cell] = posts.push(post) - 1;
    if (cell % COUNT === 0) yield;
  }
  const steps = cornersOf({ hexagon: SPACING });
  const links = posts.flatMap(({ x, z }) =>
    steps.map((step) => postOfCell[cellAt(x + step.x, z + step.z)]),
  );
  const isBare = !edgeField && layout.holeRadius + obstacles.length + innerRails.length === 0;
  return {
    posts,
    postOfCell,
    links: Int16Array.from(links),
    roomField: isRing || isBare ? undefined : yield* sampleField(roomAt),
  };
}

/** Counts steps outward from a goal, by posts with room, and only as far as it is asked. */
export class StepCount {
  /** NO_POST until the count has reached a post. */
  readonly steps: Int16Array;
  private readonly queue: Int16Array;
  private next = 0;
  private end = 0;

  constructor(
    private readonly links: Int16Array,
    private readonly rooms: Float32Array,
  ) {
    this.steps = new Int16Array(rooms.length);
    this.queue = new Int16Array(rooms.length);
  }

  beginAt(goal: number): void {
    this.steps.fill(NO_POST);
    this.steps[goal] = this.next = 0;
    this.queue[0] = goal;
    this.end = 1;
  }

  /** Whether a post has a way to the goal. If so, all that are nearer have been counted too. */
  reaches(wanted: number): boolean {
    const { steps, queue, links, rooms } = this;
    while (steps[wanted] === NO_POST && this.next < this.end) {
      const post = queue[this.next++];
      for (let link = post * LINKS; link < (post + 1) * LINKS; link++) {
        const neighbour = links[link];
        if (neighbour === NO_POST || steps[neighbour] !== NO_POST) continue;
        if (rooms[neighbour] < POST_ROOM) continue;
        steps[neighbour] = steps[post] + 1;
        queue[this.end++] = neighbour;
      }
    }
    return steps[wanted] !== NO_POST;
  }
}

/** Every post that can be driven to from this one, on the whole deck. */
export function postsJoinedTo({ posts, links }: Lattice, post: number): number[] {
  const count = new StepCount(links, new Float32Array(posts.length).fill(Infinity));
  count.beginAt(post);
  return [...posts.keys()].filter((other) => count.reaches(other));
}
