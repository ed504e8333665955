import { scale } from '../kit/vectors';
import type { Colouring } from './climates';
import { mix, mixColours, smoothstep } from './curves';
import { facetNoise, hash, smoothNoise } from './noise';
import { riverDistance } from './river';
import { FLOOR_Y, rockColour } from './strata';

const RIVER_HALF_WIDTH = 12;
const BUSH_PLOT_METRES = 8;

/** Negative in the river. */
export function metresFromWater(x: number, z: number): number {
  const meander = 3 * smoothNoise(x / 60, z / 60) + 0.9 * smoothNoise(x / 14, z / 14);
  return riverDistance(x, z) - RIVER_HALF_WIDTH + meander;
}

/** The land's own colour. `flatness` is its normal's y. */
export function groundColour(x: number, y: number, z: number, flatness: number): Colouring {
  const rock = rockColour(x + z, y);
  if (flatness < 0.95) return rock;
  const fromWater = metresFromWater(x, z);
  if (fromWater < 0) return waterColour(x, z, -fromWater);

  const aboveFloor = smoothstep(FLOOR_Y, FLOOR_Y + 3, y);
  const patches = smoothNoise(x / 70, z / 70) + 0.3 * facetNoise(x / 13, z / 13);
  const bare = 0.5 * smoothstep(-0.1, -0.06, patches) + 0.5 * smoothstep(0.4, 0.44, patches);
  const lush = smoothstep(19, 18, fromWater + 11 * patches);
  const beach = smoothstep(3, 2.4, fromWater - 1.5 * patches);
  const ground: Colouring = (climate) => {
    const { paints } = climate;
    const field = mixColours(mixColours(paints.sand, paints.earth, bare), paints.meadow, lush);
    return mixColours(mixColours(field, paints.beach, beach), rock(climate), aboveFloor);
  };
  return withBush(ground, x, z, fromWater < 6 ? 0 : mix(0.04 + 0.12 * patches, 0.6, lush));
}

/** Ripples run with the banks. */
function waterColour(x: number, z: number, fromBank: number): Colouring {
  const depth = smoothstep(0, 5, fromBank);
  const ripple = smoothstep(0.45, 0.6, smoothNoise(x / 34 + fromBank / 2.6, z / 34));
  return ({ paints }) =>
    mixColours(mixColours(paints.shallows, paints.deeps, depth), paints.ripples, ripple * depth);
}

/** At most one round bush to a plot, lit from the west with its shadow to the east. */
function withBush(ground: Colouring, x: number, z: number, chance: number): Colouring {
  const column = Math.floor(x / BUSH_PLOT_METRES);
  const row = Math.floor(z / BUSH_PLOT_METRES);
  if (hash(column, row) > chance) return ground;
  const radius = mix(0.9, 1.8, hash(column + 50, row));
  const east = x - (column + mix(0.25, 0.4, hash(column, row + 50))) * BUSH_PLOT_METRES;
  const north = z - (row + mix(0.25, 0.7, hash(column + 9, row + 9))) * BUSH_PLOT_METRES;
  if (Math.hypot(east, north) < radius) {
    return ({ paints }) => scale(paints.bush, 1 - (0.6 * east) / radius);
  }
  const shaded = Math.hypot((east - radius) / 1.5, north - 0.3 * east) < radius * 0.9;
  return shaded ? (climate) => scale(ground(climate), 0.55) : ground;
}
