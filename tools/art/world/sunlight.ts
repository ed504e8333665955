import { GOLDEN_HOUR, type Light } from '../../../src/view/shading/light';
import { BOUNCE } from '../../../src/view/world/scenery-layout';
import type { Vec3 } from '../kit/part';
import { add, dot, normalise, scale } from '../kit/vectors';
import { sunPastArch } from './arch';
import { butteHeight } from './buttes';
import { clamp, mixColours, range, smoothstep } from './curves';
import { Grid } from './grid';
import { terrainHeight } from './terrain';

export const SUN = normalise(GOLDEN_HOUR.sunDirection);
const LEVEL = Math.hypot(SUN[0], SUN[2]);
const [AWAY_X, AWAY_Z] = [-SUN[0] / LEVEL, -SUN[2] / LEVEL];

/** The height below which a spot is in shadow, on a grid whose rows run away from the sun. */
function shadowTops(reach: number, cell: number): Grid {
  let top = -Infinity;
  return new Grid(reach, cell, (away, across) => {
    const x = away * AWAY_X - across * AWAY_Z;
    const z = away * AWAY_Z + across * AWAY_X;
    const carried = away === -reach ? -Infinity : top - (cell * SUN[1]) / LEVEL;
    top = Math.max(carried, terrainHeight(x, z), butteHeight(x, z));
    return top;
  });
}

const NEAR = { metres: 800, cell: 2, tops: shadowTops(1300, 2) };
const FAR = { metres: Infinity, cell: 10, tops: shadowTops(5000, 10) };

/** From 0 in shadow to 1 in sun. `clearance` steps off a surface that the grid only roughly knows. */
export function sunShare([x, y, z]: Vec3, clearance = 0): number {
  const { cell, tops } = Math.sqrt(x * x + z * z) < NEAR.metres ? NEAR : FAR;
  const sunward = clearance + 1.5 * cell;
  const top = tops.at(x * AWAY_X + z * AWAY_Z - sunward, z * AWAY_X - x * AWAY_Z);
  const overLand = smoothstep(-cell, cell * 0.25, y + (sunward * SUN[1]) / LEVEL - top);
  return overLand * sunPastArch([x, y, z], SUN);
}

const SURROUNDING_METRES = 24;
const SURROUNDING_HEIGHTS = new Grid(1600, 8, (x, z) => {
  const heights = range(8).map((spoke) => {
    const east = x + SURROUNDING_METRES * Math.sin((spoke * Math.PI) / 4);
    const north = z + SURROUNDING_METRES * Math.cos((spoke * Math.PI) / 4);
    return terrainHeight(east, north);
  });
  return heights.reduce((sum, height) => sum + height) / heights.length;
});

/** Less than 1 in gullies and under cliffs, where the land around hides part of the sky. */
export function skyShare([x, y, z]: Vec3): number {
  const surveyed = smoothstep(1600, 1200, Math.sqrt(x * x + z * z));
  return 1 - 0.45 * surveyed * smoothstep(0, 26, SURROUNDING_HEIGHTS.at(x, z) - y);
}

/** The ambient and diffuse light of the game's rock, for a surface in that much sun and sky. */
export function lightOn(light: Light, normal: Vec3, sun: number, sky: number): Vec3 {
  const ambient = mixColours(light.ground, light.sky, 0.5 + 0.5 * normal[1]);
  return add(
    scale(ambient, sky * (1 + dot(normal, BOUNCE))),
    scale(light.sun, Math.max(dot(normal, SUN), 0) * sun),
  );
}

/** The shader's `fogBetween`. */
export function fogAt(light: Light, metres: number, y: number): { colour: Vec3; hidden: number } {
  const depth = clamp(-y / light.mistDepthMetres);
  const haze = Math.max(metres - light.clearMetres, 0) * light.hazePerMetre;
  const hidden = 1 - Math.exp(-haze - (haze + light.mistThickness) * depth * depth);
  return { colour: mixColours(light.haze, light.mist, depth), hidden };
}
