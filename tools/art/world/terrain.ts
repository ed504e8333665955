import { GOLDEN_HOUR } from '../../../src/view/shading/light';
import { scale } from '../kit/vectors';
import { clamp, mix, smoothstep } from './curves';
import { facetNoise, smoothNoise } from './noise';
import { riverDistance } from './river';
import { FLOOR_Y, STRATA } from './strata';

// The canyon is laid out in the game's own space: the default camera looks along +z.

/** The floor is flat out to here, so that real rock can stand on the skybox. */
export const BASIN_METRES = 300;
const [SUN_X, , SUN_Z] = scale(GOLDEN_HOUR.sunDirection, 1.1);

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
