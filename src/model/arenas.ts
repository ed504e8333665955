import { ARENA_FILES } from './arena-files/list';
import type { ArenaFile } from './layout/arena-file';
import { layOut, type ArenaLayout } from './layout/layout';
import { ARENA_IDS, type ArenaId } from './setup';
import type { Arena, Obstacle } from './state';

/** The files are trusted here: `npm run art` and the tests put them through the schema. */
export const ARENAS = Object.fromEntries(
  ARENA_IDS.map((id) => [id, layOut(ARENA_FILES[id] as unknown as ArenaFile)]),
) as Record<ArenaId, ArenaLayout>;

let additions = 0;

/** Lets this process play an arena that the game does not list, from a file that has been checked. */
export function addArena(name: string, file: ArenaFile): ArenaId {
  ARENAS[name as ArenaId] = layOut(file);
  additions++;
  return name as ArenaId;
}

/** A table that is made when an arena first needs it, and is quick to ask for again. */
export function perArena<Table>(make: (id: ArenaId) => Table): (id: ArenaId) => Table {
  const tables = new WeakMap<ArenaLayout, Table>();
  // Never anything but a string, or each comparison would take the engine's slow way.
  let lastId = '';
  let lastAdditions = 0;
  let last: Table;
  const turnTo = (id: ArenaId): Table => {
    last = tables.get(ARENAS[id]) ?? make(id);
    tables.set(ARENAS[id], last);
    lastId = id;
    lastAdditions = additions;
    return last;
  };
  return (id) => (id === lastId && additions === lastAdditions ? last : turnTo(id));
}

export const isPitch = (id: ArenaId): boolean => ARENAS[id].goals.length > 0;

export function createArena(id: ArenaId): Arena {
  const { fullRadius, holeRadius, tiles, rails } = ARENAS[id];
  return {
    id,
    radius: fullRadius,
    fullRadius,
    safeRadius: fullRadius,
    holeRadius,
    tiles: Array.from(tiles, () => 0),
    rails: Array.from(rails, () => 0),
  };
}

/** Whether a section of rail is there: neither broken, nor gone with the deck under it. */
export function isRailStanding(arena: Arena, section: number): boolean {
  const { hits, footing } = ARENAS[arena.id].rails[section];
  return arena.radius >= footing && (hits === 0 || arena.rails[section] < hits);
}

export function createObstacles(id: ArenaId): Obstacle[] {
  return Array.from(ARENAS[id].obstacles, cloneObstacle);
}

/** Spelled out, since a spread gives each copy a shape of its own, which slows all who read it. */
export function cloneObstacle(obstacle: Obstacle): Obstacle {
  const { kind, x, z, heading, spin, halfLength, radius } = obstacle;
  return { kind, x, z, heading, spin, halfLength, radius };
}
