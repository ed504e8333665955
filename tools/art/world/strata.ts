import { linearColour } from '../../../src/view/shading/colour';
import type { Vec3 } from '../kit/part';
import { scale } from '../kit/vectors';
import { clamp, mix, mixColours, smoothstep } from './curves';
import { hash, smoothNoise } from './noise';

export const FLOOR_Y = -150;
export const SUMMIT_Y = 76;
/** The strata's picture repeats after this many metres along a cliff. */
export const STRATA_REPEAT_METRES = 120;

/** A bed of rock. It climbs from `bottom` to `top` over `run` metres, starting `inland`. */
export interface Stratum {
  kind: 'scree' | 'cliff' | 'ledge';
  bottom: number;
  top: number;
  inland: number;
  run: number;
  colour: Vec3;
}

const BEDS: [kind: Stratum['kind'], top: number, run: number, colour: string][] = [
  ['scree', -130, 32, '#d48450'],
  ['cliff', -110, 3, '#a84a30'],
  ['ledge', -107, 10, '#dd9560'],
  ['cliff', -94, 2, '#d9843f'],
  ['scree', -80, 22, '#cc7240'],
  ['cliff', -54, 3.5, '#bf562e'],
  ['cliff', -46, 1.5, '#efc088'],
  ['ledge', -44, 45, '#e3a066'],
  ['scree', -31, 20, '#d27c44'],
  ['cliff', -4, 3.5, '#cc622e'],
  ['ledge', -1, 8, '#e8a96c'],
  ['cliff', 16, 2, '#e69a4e'],
  ['ledge', 18, 40, '#e6a870'],
  ['scree', 32, 22, '#c9693f'],
  ['cliff', 62, 4, '#c85c2e'],
  ['cliff', 72, 1.5, '#f0c590'],
  ['ledge', SUMMIT_Y, 120, '#e3a066'],
];

export const STRATA: Stratum[] = BEDS.map(([kind, top, run, colour], index) => ({
  kind,
  bottom: index === 0 ? FLOOR_Y : BEDS[index - 1][1],
  top,
  inland: BEDS.slice(0, index).reduce((sum, bed) => sum + bed[2], 0),
  run,
  colour: linearColour(colour),
}));

/** Blue sky light scattered in the air: it is what turns red rock's shade violet. */
export const AIR_GLOW = '#141438';
export const SAND = linearColour('#e6a45c');
const PALE_SEAM = linearColour('#f6cf9a');
const SEAM_METRES = 2.1;

/** The rock's linear colour at a height, `along` metres round a cliff. */
export function rockColour(along: number, y: number): Vec3 {
  const index = STRATA.findIndex((stratum) => y < stratum.top);
  const stratum = STRATA.at(index) ?? STRATA[0];
  if (stratum.kind === 'ledge') return stratum.colour;

  const climbed = clamp((y - stratum.bottom) / (stratum.top - stratum.bottom));
  const angle = (along / STRATA_REPEAT_METRES) * 2 * Math.PI;
  const wander = smoothNoise(Math.cos(angle) * 1.3 + y * 0.06, Math.sin(angle) * 1.3);
  const seam = Math.floor((y + wander * 0.7 + 1.2 * Math.sin(y * 0.6)) / SEAM_METRES);
  if (stratum.kind === 'scree') {
    const below = index === 0 ? SAND : STRATA[index - 1].colour;
    const colour = mixColours(below, stratum.colour, smoothstep(0, 0.7, climbed));
    return scale(colour, mix(1, 0.8 + 0.25 * hash(seam, 1), climbed));
  }
  const colour = mixColours(stratum.colour, PALE_SEAM, hash(seam, 2) > 0.84 ? 0.28 : 0);
  return scale(colour, mix(0.78, 1.1, hash(seam, 1)) * mix(0.78, 1.05, climbed));
}
