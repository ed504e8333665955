import type { Vec3 } from '../kit/part';
import { dot } from '../kit/vectors';
import type { Colouring } from './climates';
import { cloudsToward } from './clouds';
import { mix, mixColours, smoothstep } from './curves';
import { hash } from './noise';
import { SUN } from './sunlight';

/**
 * The land falls away from the platform at this slope, which lowers the horizon by 10°: a camera
 * that looks down on the deck still sees some sky, and the platform feels higher than it is.
 */
export const HORIZON_DIP = 0.185;

/** Where a climate's gradient has its colours: heights above the horizon, as sines. */
const GRADIENT_STOPS = [0, 0.05, 0.13, 0.26, 0.46, 0.8, 1.2];
const STAR_CELLS_PER_RADIAN = 22;

/** The cloudless sky, which far land fades into. */
export function clearSky(direction: Vec3): Colouring {
  const height = Math.max(direction[1] + HORIZON_DIP, 0);
  const above = GRADIENT_STOPS.findIndex((stop) => stop > height);
  const below = above - 1;
  const share = (height - GRADIENT_STOPS[below]) / (GRADIENT_STOPS[above] - GRADIENT_STOPS[below]);
  const fromSun = 1 - dot(direction, SUN);
  const glow = 0.4 * Math.exp(-fromSun * 9) + 0.6 * Math.exp(-fromSun * 60);
  return ({ skyGradient, paints }) =>
    mixColours(mixColours(skyGradient[below], skyGradient[above], share), paints.sunGlow, glow);
}

export function skyColour(direction: Vec3): Colouring {
  const clear = clearSky(direction);
  const fromSun = Math.sqrt(2 * Math.max(1 - dot(direction, SUN), 0));
  const disc = Math.max(smoothstep(0.05, 0.046, fromSun), 0.6 * Math.exp(-fromSun * 16));
  const height = Math.asin(direction[1]) + HORIZON_DIP;
  const star = starlight(direction) * smoothstep(0.04, 0.2, height);
  const clouds = cloudsToward(direction, height).reverse();
  return (climate) => {
    const { sunDisc, cloudShade, cloudLit } = climate.paints;
    let colour = mixColours(clear(climate), sunDisc, Math.max(disc, star * climate.stars));
    for (const { opacity, lit } of clouds) {
      colour = mixColours(colour, mixColours(cloudShade, cloudLit, lit), opacity);
    }
    return colour;
  };
}

/** Each cell of a lattice in space holds a star, which shows if the sky's sphere passes near it. */
function starlight(direction: Vec3): number {
  const point = direction.map((part) => part * STAR_CELLS_PER_RADIAN);
  const cell = point.map(Math.floor);
  const seed = cell[0] + 101 * cell[1] + 10007 * cell[2];
  const star = cell.map((corner, axis) => corner + mix(0.2, 0.8, hash(seed, axis))) as Vec3;
  const along = dot(star, direction);
  if (Math.abs(along - STAR_CELLS_PER_RADIAN) > 0.13) return 0;
  const radians = Math.sqrt(Math.max(dot(star, star) - along * along, 0)) / along;
  const size = hash(seed, 3) ** 3;
  return mix(0.3, 1, size) * smoothstep(mix(0.002, 0.0036, size), 0.0006, radians);
}
