import { linearColour } from '../../../src/view/shading/colour';
import { GOLDEN_HOUR } from '../../../src/view/shading/light';
import type { Vec3 } from '../kit/part';
import { scale } from '../kit/vectors';
import { clamp, mix, mixColours, smoothstep } from './curves';
import { facetNoise, hash, smoothNoise } from './noise';
import { riverDistance } from './river';
import { FLOOR_Y, rockColour, SAND, STRATA } from './strata';

// The canyon is laid out in the game's own space: the default camera looks along +z.

/** The floor is flat out to here, so that real rock can stand on the skybox. */
export const BASIN_METRES = 300;
const RIVER_HALF_WIDTH = 14;
const [SUN_X, , SUN_Z] = scale(GOLDEN_HOUR.sunDirection, 1.1);

const DEEP_WATER = linearColour('#14b8c0');
const SHALLOWS = linearColour('#7fdccb');
const BEACH = linearColour('#f3d6a0');
const MEADOW = linearColour('#8fb04a');
const BUSH = linearColour('#4f7d47');
const RED_EARTH = linearColour('#c9744a');

/** Each bed wears back in its own pattern, a blend of the same two noises. */
const WEAR = STRATA.map((_, index) => [Math.cos(index * 1.1), Math.sin(index * 1.1)]);

/** How far into the rock a spot is, as `Stratum.inland` measures it. */
function inlandMetres(x: number, z: number): number {
  const distance = Math.sqrt(x * x + z * z);
  // The land lies open to the north, for the default view, and low to the west, for the sun.
  const northward = smoothstep(0.5, 0.9, z / (distance + 1));
  const sunward = smoothstep(0.45, 0.8, (x * SUN_X + z * SUN_Z) / (distance + 1));
  const open = Math.max(northward, sunward) * smoothstep(6000, 900, distance);
  const fromRiver = riverDistance(x, z) - mix(50, 70, open);
  const fromBasin = distance - BASIN_METRES - 30;
  const mesas =
    mix(175, 12, open) + mix(175, 45, sunward) * smoothNoise(x / 520 + 3.1, z / 520 + 8.3);
  const gullies = 62 * Math.abs(smoothNoise(x / 210, z / 210)) - 28;
  const bays = gullies + 22 * facetNoise(x / 52, z / 52);
  return Math.min(fromRiver, fromBasin, mesas) + bays;
}

export function terrainHeight(x: number, z: number): number {
  const inland = inlandMetres(x, z);
  if (inland < -10) return FLOOR_Y;
  const buttresses = 6 * facetNoise(x / 19 + 40, z / 19);
  const flutes = 3.5 * facetNoise(z / 12, x / 12 + 90);
  let height = FLOOR_Y;
  for (let index = 0; index < STRATA.length; index++) {
    const stratum = STRATA[index];
    const worn = inland + buttresses * WEAR[index][0] + flutes * WEAR[index][1];
    height += (stratum.top - stratum.bottom) * clamp((worn - stratum.inland) / stratum.run);
  }
  return height;
}

/** The land's linear colour. `flatness` is its normal's y. */
export function terrainColour(x: number, y: number, z: number, flatness: number): Vec3 {
  const aboveFloor = smoothstep(FLOOR_Y, FLOOR_Y + 3, y);
  const rock = aboveFloor > 0 ? rockColour(x + z, y) : SAND;
  if (flatness < 0.95) return rock;
  const fromWater = riverDistance(x, z) - RIVER_HALF_WIDTH + 3 * smoothNoise(x / 60, z / 60);
  if (fromWater < 0) return mixColours(SHALLOWS, DEEP_WATER, smoothstep(0, -7, fromWater));

  const patches = smoothNoise(x / 70, z / 70) + 0.35 * facetNoise(x / 16, z / 16);
  const lush = smoothstep(21, 19, fromWater + 11 * patches);
  const earth = mixColours(SAND, RED_EARTH, 0.3 * smoothstep(0.1, 0.16, patches));
  const bank = mixColours(mixColours(earth, MEADOW, lush), BEACH, smoothstep(4, 3, fromWater));
  const ground = mixColours(bank, rock, aboveFloor);
  return withBush(ground, x, z, fromWater < 6 ? 0 : mix(0.05 + 0.1 * patches, 0.55, lush));
}

/** At most one round bush to a plot, lit from the west with its shadow to the east. */
function withBush(ground: Vec3, x: number, z: number, chance: number): Vec3 {
  const plotMetres = 9;
  const column = Math.floor(x / plotMetres);
  const row = Math.floor(z / plotMetres);
  if (hash(column, row) > chance) return ground;
  const radius = mix(1.1, 2.1, hash(column + 50, row));
  const east = x - (column + mix(0.25, 0.4, hash(column, row + 50))) * plotMetres;
  const north = z - (row + mix(0.25, 0.75, hash(column + 9, row + 9))) * plotMetres;
  if (Math.hypot(east, north) < radius) return scale(BUSH, 1 - (0.5 * east) / radius);
  return Math.hypot((east - radius) / 1.5, north) < radius * 0.9 ? scale(ground, 0.55) : ground;
}
