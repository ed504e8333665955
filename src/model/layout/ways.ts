// Ways across a deck of any shape. What is remembered here follows from the arena's state alone, so
// it makes no difference which match asked first.
import { createArena, perArena } from '../arenas';
import { length } from '../arithmetic';
import type { ArenaId } from '../setup';
import type { Arena, Spot } from '../state';
import { safeDistance } from './distances';
import { readField } from './grids';
import {
  cellAt,
  centreOfCell,
  countSteps,
  LATTICE_CELLS,
  latticeOf,
  LINKS,
  NO_POST,
  POST_ROOM,
  type Lattice,
} from './lattice';

/** The room that a straight way keeps, unless its ends have less. */
const BERTH = 1.1;
const SHORTEST_STEP = 0.6;
/** A way ends this far short of its mark, which may lie at the very edge. */
const ARRIVAL_METRES = 1;
const MOST_POSTS_AHEAD = 7;
/** Metres of room that home gives up for each metre from the car, and from the centre. */
const JOURNEY_COST = 0.3;
const OUTSKIRTS_COST = 0.15;
const UNKNOWN = -2;

const centre: Spot = { x: 0, z: 0 };

/** All ways to one post: each post's steps from it, and the furthest post on that it can see. */
interface Approach {
  edition: number;
  steps: Int16Array;
  marks: Int16Array;
}

class Ways {
  private readonly lattice: Lattice;
  /** The deck that the tables are for: its safe radius in whole metres, and its unsafe tiles. */
  private readonly deck: Arena;
  private edition = 0;
  private readonly rooms: Float32Array;
  private readonly nearest = new Int16Array(LATTICE_CELLS);
  private readonly homes = new Int16Array(LATTICE_CELLS);
  private readonly approaches: (Approach | undefined)[];

  constructor(id: ArenaId) {
    this.lattice = latticeOf(id);
    this.deck = createArena(id);
    this.rooms = new Float32Array(this.lattice.posts.length);
    this.approaches = this.lattice.posts.map(() => undefined);
    this.forget();
  }

  markHome(arena: Arena, from: Spot, mark: Spot): void {
    this.follow(arena);
    const cell = cellAt(from.x, from.z);
    if (this.homes[cell] === UNKNOWN) this.homes[cell] = this.findHome(cell);
    this.markPost(this.homes[cell], mark);
  }

  markNext(arena: Arena, from: Spot, mark: Spot): void {
    if (this.isClear(arena, from, mark, ARRIVAL_METRES)) return;
    this.follow(arena);
    const start = this.postNear(from);
    const goal = this.postNear(mark);
    if (start === NO_POST) return;
    const { steps, marks } = this.approachTo(goal);
    if (steps[start] === NO_POST) return this.markHome(arena, from, mark);
    if (marks[start] === UNKNOWN) marks[start] = this.lookAhead(start, steps);
    this.markPost(marks[start], mark);
  }

  private markPost(post: number, mark: Spot): void {
    mark.x = post === NO_POST ? 0 : this.lattice.posts[post].x;
    mark.z = post === NO_POST ? 0 : this.lattice.posts[post].z;
  }

  private follow(arena: Arena): void {
    const { deck } = this;
    const safeRadius = Math.floor(arena.safeRadius);
    let changed = deck.safeRadius !== safeRadius;
    deck.safeRadius = safeRadius;
    for (let i = 0; i < deck.tiles.length; i++) {
      const unsafe = arena.tiles[i] > 0 ? 1 : 0;
      changed ||= deck.tiles[i] !== unsafe;
      deck.tiles[i] = unsafe;
    }
    if (changed) this.forget();
  }

  private forget(): void {
    const { posts } = this.lattice;
    for (let i = 0; i < posts.length; i++) {
      this.rooms[i] = this.roomAt(this.deck, posts[i].x, posts[i].z);
    }
    this.nearest.fill(UNKNOWN);
    this.homes.fill(UNKNOWN);
    this.edition++;
  }

  private roomAt(arena: Arena, x: number, z: number): number {
    const { barrierField } = this.lattice;
    const room = safeDistance(arena, x, z);
    return barrierField ? Math.min(room, readField(barrierField, x, z)) : room;
  }

  private isClear(arena: Arena, from: Spot, to: Spot, spared: number): boolean {
    const x = to.x - from.x;
    const z = to.z - from.z;
    const metres = length(x, z);
    let room = this.roomAt(arena, from.x, from.z);
    const berth = Math.min(BERTH, room, Math.max(0, this.roomAt(arena, to.x, to.z))) - 0.05;
    for (let gone = 0; ;) {
      gone += Math.max(SHORTEST_STEP, room - berth);
      if (gone >= metres - spared) return true;
      room = this.roomAt(arena, from.x + (x * gone) / metres, from.z + (z * gone) / metres);
      if (room < berth) return false;
    }
  }

  private postNear(spot: Spot): number {
    const cell = cellAt(spot.x, spot.z);
    if (this.nearest[cell] === UNKNOWN) this.nearest[cell] = this.findNearest(cell);
    return this.nearest[cell];
  }

  private findNearest(cell: number): number {
    const { posts } = this.lattice;
    const { x, z } = centreOfCell(cell, centre);
    let best = NO_POST;
    let least = Infinity;
    for (let i = 0; i < posts.length; i++) {
      const squared = (posts[i].x - x) * (posts[i].x - x) + (posts[i].z - z) * (posts[i].z - z);
      if (squared >= least || this.rooms[i] < POST_ROOM) continue;
      least = squared;
      best = i;
    }
    return best;
  }

  /** The roomiest post that is near, and can be reached. */
  private findHome(cell: number): number {
    const { posts } = this.lattice;
    const start = this.postNear(centreOfCell(cell, centre));
    if (start === NO_POST) return NO_POST;
    const { steps } = this.approachTo(start);
    let best = start;
    let most = -Infinity;
    for (let i = 0; i < posts.length; i++) {
      if (steps[i] === NO_POST) continue;
      const outskirts = OUTSKIRTS_COST * length(posts[i].x, posts[i].z);
      const worth = this.rooms[i] - JOURNEY_COST * steps[i] - outskirts;
      if (worth <= most) continue;
      most = worth;
      best = i;
    }
    return best;
  }

  private approachTo(goal: number): Approach {
    const count = this.rooms.length;
    const approach = (this.approaches[goal] ??= {
      edition: 0,
      steps: new Int16Array(count),
      marks: new Int16Array(count),
    });
    if (approach.edition !== this.edition) {
      approach.edition = this.edition;
      approach.marks.fill(UNKNOWN);
      countSteps(this.lattice, this.rooms, goal, approach.steps);
    }
    return approach;
  }

  private lookAhead(start: number, steps: Int16Array): number {
    const { posts } = this.lattice;
    let seen = this.stepOn(start, steps);
    for (let ahead = 1; ahead < MOST_POSTS_AHEAD && steps[seen] > 0; ahead++) {
      const next = this.stepOn(seen, steps);
      if (!this.isClear(this.deck, posts[start], posts[next], 0)) break;
      seen = next;
    }
    return seen;
  }

  /** The roomiest neighbour that is a step nearer. */
  private stepOn(post: number, steps: Int16Array): number {
    let best = post;
    for (let link = post * LINKS; link < (post + 1) * LINKS; link++) {
      const next = this.lattice.links[link];
      if (next === NO_POST || steps[next] === NO_POST || steps[next] >= steps[post]) continue;
      if (best === post || this.rooms[next] > this.rooms[best]) best = next;
    }
    return best;
  }
}

export const waysOf = perArena((id) => new Ways(id));
