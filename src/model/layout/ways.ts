// Ways across a deck of any shape. What is remembered here follows from the arena's state alone, so
// it makes no difference which match asked first.
import { ARENAS, perArena } from '../arenas';
import { length } from '../arithmetic';
import { APOTHEM, hexDistance } from '../hexagon';
import type { ArenaId } from '../setup';
import type { Arena, Car, Spot } from '../state';
import { readField } from './grids';
import {
  cellAt,
  centreOfCell,
  LATTICE_CELLS,
  latticeOf,
  LINKS,
  NO_POST,
  POST_ROOM,
  StepCount,
  type Lattice,
} from './lattice';
import type { ArenaLayout } from './layout';
import { tileDistance } from './survey';

/** The room that a straight way keeps, unless its ends have less. */
const BERTH = 1.1;
/** Beyond a tile's sides, so that it clears the corners too. */
const TILE_BERTH = 1;
const LEEWAY = 0.05;
const SHORTEST_STEP = 0.6;
/** A way ends this far short of its mark, which may lie at the very edge. */
const ARRIVAL_METRES = 1;
const MOST_POSTS_AHEAD = 7;
/** Metres of room that home gives up for each step from the car, and each metre from the centre. */
const JOURNEY_COST = 0.3;
const OUTSKIRTS_COST = 0.15;
const HOME_SWEEPS = 2;
const UNKNOWN = -2;

const centre: Spot = { x: 0, z: 0 };
/** A car's place, since code that reads both cars and plain spots allocates for each reading. */
const origin: Spot = { x: 0, z: 0 };
const onTheWay: Spot = { x: 0, z: 0 };

/** All ways to one post: each post's steps from it, and the furthest post on that it can see. */
interface Approach {
  edition: number;
  count: StepCount;
  marks: Int16Array;
}

function lowerTo(limits: Float32Array, rooms: Float32Array): void {
  for (let i = 0; i < rooms.length; i++) if (limits[i] < rooms[i]) rooms[i] = limits[i];
}

class Ways {
  private readonly layout: ArenaLayout;
  private readonly lattice: Lattice;
  /** The deck that the tables are for: its safe radius in whole metres, and its unsafe tiles. */
  private safeRadius = NaN;
  private readonly isUnsafe: boolean[];
  /** The first `unsafeCount` are the centres of those tiles. */
  private readonly unsafeTiles: Spot[];
  private unsafeCount = 0;
  private held: Arena | undefined;
  private edition = 0;
  private floorRoom = NaN;
  /** Each post's room: on the floor alone, from each tile that has ever been unsafe, and in all. */
  private readonly floorRooms: Float32Array;
  private readonly tileRooms: (Float32Array | undefined)[];
  private readonly rooms: Float32Array;
  private readonly nearest = new Int16Array(LATTICE_CELLS);
  /** Each post's home, and what that is worth from there. */
  private readonly homes: Int16Array;
  private readonly worths: Float64Array;
  private homesEdition = 0;
  private readonly approaches: (Approach | undefined)[];

  constructor(id: ArenaId) {
    this.lattice = latticeOf(id);
    this.layout = ARENAS[id];
    this.isUnsafe = this.layout.tiles.map(() => false);
    this.unsafeTiles = [...this.layout.tiles];
    this.tileRooms = this.layout.tiles.map(() => undefined);
    this.rooms = new Float32Array(this.lattice.posts.length);
    this.floorRooms = new Float32Array(this.rooms.length);
    this.homes = new Int16Array(this.rooms.length);
    this.worths = new Float64Array(this.rooms.length);
    this.approaches = this.lattice.posts.map(() => undefined);
  }

  /** Spares looking over this arena's tiles for each question, until another or none is held. */
  hold(arena: Arena | undefined): void {
    if (arena) this.follow(arena);
    this.held = arena;
  }

  markHome(arena: Arena, from: Spot, mark: Spot): void {
    if (arena !== this.held) this.follow(arena);
    if (this.homesEdition !== this.edition) this.findHomes();
    const post = this.postNear(from);
    this.markPost(post === NO_POST ? post : this.homes[post], mark);
  }

  markNext(arena: Arena, car: Car, mark: Spot): void {
    origin.x = car.x;
    origin.z = car.z;
    if (arena !== this.held) this.follow(arena);
    if (this.isClear(origin, mark, ARRIVAL_METRES)) return;
    const start = this.postNear(origin);
    const goal = this.postNear(mark);
    if (start === NO_POST) return;
    const { count, marks } = this.approachTo(goal);
    if (!count.reaches(start)) return this.markHome(arena, origin, mark);
    if (marks[start] === UNKNOWN) marks[start] = this.lookAhead(start, count.steps);
    this.markPost(marks[start], mark);
  }

  private markPost(post: number, mark: Spot): void {
    mark.x = post === NO_POST ? 0 : this.lattice.posts[post].x;
    mark.z = post === NO_POST ? 0 : this.lattice.posts[post].z;
  }

  private follow({ safeRadius, tiles }: Arena): void {
    const { isUnsafe } = this;
    const isResized = this.safeRadius !== Math.floor(safeRadius);
    let changed = isResized;
    for (let i = 0; i < tiles.length && !changed; i++) changed = isUnsafe[i] !== tiles[i] > 0;
    this.held = undefined;
    if (!changed) return;
    this.safeRadius = Math.floor(safeRadius);
    if (isResized) this.measureFloorRooms();
    this.takeOutTiles(tiles);
    this.nearest.fill(UNKNOWN);
    this.edition++;
  }

  private measureFloorRooms(): void {
    const { posts } = this.lattice;
    for (let post = 0; post < posts.length; post++) {
      this.measureFloor(posts[post]);
      this.floorRooms[post] = this.floorRoom;
    }
  }

  private takeOutTiles(tiles: readonly number[]): void {
    this.rooms.set(this.floorRooms);
    this.unsafeCount = 0;
    for (let i = 0; i < tiles.length; i++) {
      this.isUnsafe[i] = tiles[i] > 0;
      if (!this.isUnsafe[i]) continue;
      this.unsafeTiles[this.unsafeCount++] = this.layout.tiles[i];
      lowerTo((this.tileRooms[i] ??= this.measureTile(this.layout.tiles[i])), this.rooms);
    }
  }

  private measureTile(tile: Spot): Float32Array {
    const { tileWidth } = this.layout;
    return Float32Array.from(this.lattice.posts, ({ x, z }) => tileDistance(tile, tileWidth, x, z));
  }

  /** Sets `floorRoom`, leaving tiles aside. A returned fraction would be allocated. */
  private measureFloor({ x, z }: Spot): void {
    const { roomField } = this.lattice;
    const room = this.safeRadius * APOTHEM - hexDistance(x, z);
    const sampled = roomField === undefined ? room : readField(roomField, x, z);
    this.floorRoom = sampled < room ? sampled : room;
  }

  /** Whether the straight way will do, but for its last `spared` metres. */
  private isClear(from: Spot, to: Spot, spared: number): boolean {
    if (this.passesUnsafeTile(from, to)) return false;
    if (!this.lattice.roomField) return true;
    const x = to.x - from.x;
    const z = to.z - from.z;
    const metres = length(x, z);
    this.measureFloor(to);
    const roomAtEnd = Math.max(0, this.floorRoom);
    this.measureFloor(from);
    const berth = Math.min(BERTH, this.floorRoom, roomAtEnd) - LEEWAY;
    for (let gone = 0; ;) {
      gone += Math.max(SHORTEST_STEP, this.floorRoom - berth);
      if (gone >= metres - spared) return true;
      onTheWay.x = from.x + (x * gone) / metres;
      onTheWay.z = from.z + (z * gone) / metres;
      this.measureFloor(onTheWay);
      if (this.floorRoom < berth) return false;
    }
  }

  /** A tile that the way only leaves, or only comes up to, does not count. */
  private passesUnsafeTile(from: Spot, to: Spot): boolean {
    const { unsafeTiles, unsafeCount } = this;
    const half = this.layout.tileWidth / 2;
    const wayX = to.x - from.x;
    const wayZ = to.z - from.z;
    const squared = wayX * wayX + wayZ * wayZ;
    const widest = (half + TILE_BERTH) * (half + TILE_BERTH) * squared;
    for (let i = 0; i < unsafeCount; i++) {
      const x = unsafeTiles[i].x - from.x;
      const z = unsafeTiles[i].z - from.z;
      const along = x * wayX + z * wayZ;
      const across = x * wayZ - z * wayX;
      if (along <= 0 || across * across >= widest || x * x + z * z < half * half) continue;
      if (along < squared || hexDistance(z - wayZ, x - wayX) < half) return true;
    }
    return false;
  }

  private postNear(spot: Spot): number {
    const cell = cellAt(spot.x, spot.z);
    if (this.nearest[cell] === UNKNOWN) this.nearest[cell] = this.findNearest(cell);
    return this.nearest[cell];
  }

  private findNearest(cell: number): number {
    const { posts, postOfCell } = this.lattice;
    const own = postOfCell[cell];
    if (own !== NO_POST && this.rooms[own] >= POST_ROOM) return own;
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

  /** The roomiest post that is near and can be reached: each takes a neighbour's, if that is better. */
  private findHomes(): void {
    const { homes, worths, rooms } = this;
    const { posts, links } = this.lattice;
    this.homesEdition = this.edition;
    for (let post = 0; post < posts.length; post++) {
      homes[post] = post;
      worths[post] = rooms[post] - OUTSKIRTS_COST * length(posts[post].x, posts[post].z);
    }
    for (let sweep = 0; sweep < HOME_SWEEPS; sweep++) {
      for (let i = 0; i < posts.length; i++) {
        const post = sweep % 2 === 0 ? i : posts.length - 1 - i;
        for (let link = post * LINKS; link < (post + 1) * LINKS; link++) {
          const next = links[link];
          if (next === NO_POST || rooms[next] < POST_ROOM) continue;
          if (worths[next] - JOURNEY_COST <= worths[post]) continue;
          worths[post] = worths[next] - JOURNEY_COST;
          homes[post] = homes[next];
        }
      }
    }
  }

  private approachTo(goal: number): Approach {
    const approach = (this.approaches[goal] ??= {
      edition: 0,
      count: new StepCount(this.lattice.links, this.rooms),
      marks: new Int16Array(this.rooms.length),
    });
    if (approach.edition !== this.edition) {
      approach.edition = this.edition;
      approach.marks.fill(UNKNOWN);
      approach.count.beginAt(goal);
    }
    return approach;
  }

  private lookAhead(start: number, steps: Int16Array): number {
    const { posts } = this.lattice;
    let seen = this.stepOn(start, steps);
    for (let ahead = 1; ahead < MOST_POSTS_AHEAD && steps[seen] > 0; ahead++) {
      const next = this.stepOn(seen, steps);
      if (!this.isClear(posts[start], posts[next], 0)) break;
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
