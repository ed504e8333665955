import { QUARTER_TURN } from './arithmetic';
import { FULL_RADIUS } from './hexagon';
import type { ArenaId } from './setup';
import type { Arena, Obstacle } from './state';

/** Obstacles must leave free the ring on which the cars start. */
export interface ArenaLayout {
  /** A multiple of the tyres' usual hold on the deck. */
  traction: number;
  holeRadius: number;
  obstacles: readonly Readonly<Obstacle>[];
}

function bumper(x: number, z: number): Obstacle {
  return { kind: 'bumper', x, z, heading: 0, spin: 0, halfLength: 0, radius: 1.1 };
}

function sweeper(halfLength: number, spin: number): Obstacle {
  return { kind: 'sweeper', x: 0, z: 0, heading: QUARTER_TURN, spin, halfLength, radius: 0.5 };
}

export const ARENAS: Record<ArenaId, ArenaLayout> = {
  canyon: { traction: 1, holeRadius: 0, obstacles: [] },
  ice: { traction: 0.5, holeRadius: 0, obstacles: [] },
  pinball: {
    traction: 1,
    holeRadius: 0,
    obstacles: [
      bumper(-4.5, 0),
      bumper(4.5, 0),
      bumper(-5.5, -9.5),
      bumper(5.5, -9.5),
      bumper(-5.5, 9.5),
      bumper(5.5, 9.5),
    ],
  },
  hole: { traction: 1, holeRadius: 3, obstacles: [] },
  sweeper: { traction: 1, holeRadius: 0, obstacles: [sweeper(5.5, 0.9)] },
};

export function createArena(id: ArenaId): Arena {
  const { holeRadius } = ARENAS[id];
  return { id, radius: FULL_RADIUS, fullRadius: FULL_RADIUS, safeRadius: FULL_RADIUS, holeRadius };
}

export function createObstacles(id: ArenaId): Obstacle[] {
  return ARENAS[id].obstacles.map(cloneObstacle);
}

/** Spelled out, since a spread gives each copy a shape of its own, which slows all who read it. */
export function cloneObstacle(obstacle: Obstacle): Obstacle {
  const { kind, x, z, heading, spin, halfLength, radius } = obstacle;
  return { kind, x, z, heading, spin, halfLength, radius };
}
