import { STRATA_SPAN } from '../../../src/view/world/scenery-layout';
import { scale } from '../kit/vectors';
import type { Colouring, Paint } from './climates';
import { clamp, mix, mixColours, smoothstep } from './curves';
import { hash, smoothNoise } from './noise';

export const FLOOR_Y = -150;
const SUMMIT_Y = 76;

/** A bed of rock. It climbs from `bottom` to `top` over `run` metres, starting `inland`. */
export interface Stratum {
  kind: 'scree' | 'cliff' | 'ledge';
  bottom: number;
  top: number;
  inland: number;
  run: number;
  paint: Paint;
}

const BEDS: [kind: Stratum['kind'], top: number, run: number, paint: Paint][] = [
  ['scree', -130, 32, 'scree'],
  ['cliff', -110, 3, 'darkRock'],
  ['ledge', -107, 10, 'ledge'],
  ['cliff', -94, 2, 'lightRock'],
  ['scree', -80, 22, 'scree'],
  ['cliff', -54, 3.5, 'middleRock'],
  ['cliff', -46, 1.5, 'paleRock'],
  ['ledge', -44, 45, 'ledge'],
  ['scree', -31, 20, 'scree'],
  ['cliff', -4, 3.5, 'middleRock'],
  ['ledge', -1, 8, 'ledge'],
  ['cliff', 16, 2, 'lightRock'],
  ['ledge', 18, 40, 'ledge'],
  ['scree', 32, 22, 'scree'],
  ['cliff', 62, 4, 'middleRock'],
  ['cliff', 72, 1.5, 'paleRock'],
  ['ledge', SUMMIT_Y, 120, 'ledge'],
];

export const STRATA: Stratum[] = BEDS.map(([kind, top, run, paint], index) => ({
  kind,
  bottom: index === 0 ? FLOOR_Y : BEDS[index - 1][1],
  top,
  inland: BEDS.slice(0, index).reduce((sum, bed) => sum + bed[2], 0),
  run,
  paint,
}));

const SEAM_METRES = 2.1;

/** The rock at a height, `along` metres round a cliff. */
export function rockColour(along: number, y: number): Colouring {
  // Seen from above, a flat's own height would flicker between the beds on either side of it.
  const index = STRATA.findIndex((stratum) => y < stratum.top + 0.1);
  const { kind, bottom, top, paint } = STRATA.at(index) ?? STRATA[0];
  if (kind === 'ledge') return ({ paints }) => paints.ledge;

  const climbed = clamp((y - bottom) / (top - bottom));
  const angle = (along / STRATA_SPAN.REPEAT_METRES) * 2 * Math.PI;
  const wander = smoothNoise(Math.cos(angle) * 1.3 + y * 0.06, Math.sin(angle) * 1.3);
  const seam = Math.floor((y + wander * 0.7 + 1.2 * Math.sin(y * 0.6)) / SEAM_METRES);
  if (kind === 'scree') {
    const foot = index === 0 ? 'sand' : 'ledge';
    const loose = smoothstep(0, 0.7, climbed);
    const tone = mix(1, 0.8 + 0.25 * hash(seam, 1), climbed);
    return ({ paints }) => scale(mixColours(paints[foot], paints[paint], loose), tone);
  }
  const pale = hash(seam, 2) > 0.84 ? 0.28 : 0;
  const tone = mix(0.78, 1.1, hash(seam, 1)) * mix(0.78, 1.05, climbed);
  return ({ paints }) => scale(mixColours(paints[paint], paints.paleRock, pale), tone);
}
