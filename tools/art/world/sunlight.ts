import { GOLDEN_HOUR } from '../../../src/view/shading/light';
import type { Vec3 } from '../kit/part';
import { add, dot, normalise, scale } from '../kit/vectors';
import { butteHeight } from './buttes';
import { clamp, mixColours, smoothstep } from './curves';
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
  return smoothstep(-cell, cell * 0.25, y + (sunward * SUN[1]) / LEVEL - top);
}

/** The ambient and diffuse light of the game's shader, for a surface in that much sun. */
export function lightOn(normal: Vec3, sun: number): Vec3 {
  const ambient = mixColours(GOLDEN_HOUR.ground, GOLDEN_HOUR.sky, 0.5 + 0.5 * normal[1]);
  return add(ambient, scale(GOLDEN_HOUR.sun, Math.max(dot(normal, SUN), 0) * sun));
}

/** The shader's `fogBetween`. */
export function fogAt(metres: number, y: number): { colour: Vec3; hidden: number } {
  const { haze, mist, mistDepthMetres, clearMetres, hazePerMetre } = GOLDEN_HOUR;
  const depth = clamp(-y / mistDepthMetres);
  const thickness = Math.max(metres - clearMetres, 0) * hazePerMetre * (1 + depth * depth);
  return { colour: mixColours(haze, mist, depth), hidden: 1 - Math.exp(-thickness) };
}
