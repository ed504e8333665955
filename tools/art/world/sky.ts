import { linearColour } from '../../../src/view/shading/colour';
import type { Vec3 } from '../kit/part';
import { add, dot, scale } from '../kit/vectors';
import { mixColours, smoothstep } from './curves';
import { smoothNoise } from './noise';
import { SUN } from './sunlight';

/**
 * The land falls away from the platform at this slope, which lowers the horizon by 10°: a camera
 * that looks down on the deck still sees some sky, and the platform feels higher than it is.
 */
export const HORIZON_DIP = 0.185;

/** By height above the horizon, as a sine. */
const GRADIENT: [number, Vec3][] = [
  [0, linearColour('#fff0b8')],
  [0.05, linearColour('#ffdc98')],
  [0.13, linearColour('#f9bca6')],
  [0.26, linearColour('#cdb0d2')],
  [0.46, linearColour('#8fa4dc')],
  [0.8, linearColour('#5f86d2')],
  [1.2, linearColour('#4a6cc0')],
];
const SUN_GLOW = linearColour('#ffd68f');
const SUN_DISC = linearColour('#fff8e0');
const CLOUD_LIT = linearColour('#ffe9c8');
const CLOUD_SHADE = linearColour('#dc9fb0');

/** The cloudless sky's linear colour, which far land fades into. */
export function clearSky(direction: Vec3): Vec3 {
  const height = Math.max(direction[1] + HORIZON_DIP, 0);
  const above = GRADIENT.findIndex(([stop]) => stop > height);
  const [[low, lowColour], [high, highColour]] = [GRADIENT[above - 1], GRADIENT[above]];
  const colour = mixColours(lowColour, highColour, (height - low) / (high - low));
  const fromSun = 1 - dot(direction, SUN);
  return mixColours(colour, SUN_GLOW, 0.5 * Math.exp(-fromSun * 7) + 0.5 * Math.exp(-fromSun * 60));
}

export function skyColour(direction: Vec3): Vec3 {
  const fromSun = Math.sqrt(2 * Math.max(1 - dot(direction, SUN), 0));
  const disc = Math.max(smoothstep(0.05, 0.044, fromSun), 0.8 * Math.exp(-fromSun * 14));
  const sky = mixColours(clearSky(direction), SUN_DISC, disc);

  const height = direction[1] + HORIZON_DIP;
  const thickness = cloudThickness(direction);
  const cover = smoothstep(0, 0.1, thickness) * smoothstep(0.005, 0.05, height);
  if (cover === 0) return sky;
  // A cloud is bright on top and toward the sun, wherever it thins that way.
  const thinning =
    thickness - cloudThickness(add(add(direction, scale(SUN, 0.012)), [0, 0.012, 0]));
  const cloud = mixColours(CLOUD_SHADE, CLOUD_LIT, smoothstep(-0.3, 0.2, thinning));
  return mixColours(sky, cloud, 0.85 * cover * smoothstep(0.06, 0.25, fromSun));
}

/** Positive inside a cloud. They lie on a ceiling, so they flatten toward the horizon. */
function cloudThickness([x, y, z]: Vec3): number {
  const reach = 1 / (Math.max(y + HORIZON_DIP, 0) + 0.16);
  const [east, north] = [x * reach, z * reach];
  const banks = smoothNoise(east * 0.55 + 4, north * 0.8 + 2);
  const puffs = 0.3 * Math.abs(smoothNoise(east * 1.9, north * 1.9));
  const curls = 0.13 * Math.abs(smoothNoise(east * 5, north * 5));
  return banks + puffs + curls - 0.62 - 0.6 * smoothstep(0.35, 0.8, y);
}
