import type { Vec3 } from '../kit/part';
import { mix, range, smoothstep } from './curves';
import { hash, smoothNoise } from './noise';
import { SUN } from './sunlight';

// Clouds are heaps of balls on a flat base, laid out in radians round and above the horizon.

const FULL_TURN = 2 * Math.PI;
const SUN_AZIMUTH = Math.atan2(SUN[0], SUN[2]);
const EDGE_RADIANS = 0.0016;

/** From the nearest and highest to the farthest. */
const TIERS = [
  { count: 5, base: 0.46, halfWidth: 0.2, opacity: 0.95 },
  { count: 8, base: 0.24, halfWidth: 0.17, opacity: 0.95 },
  { count: 11, base: 0.09, halfWidth: 0.11, opacity: 0.85 },
  { count: 15, base: 0.028, halfWidth: 0.085, opacity: 0.6 },
];

interface Cloud {
  azimuth: number;
  base: number;
  halfWidth: number;
  opacity: number;
  /** In half widths from the middle of the base. */
  puffs: { x: number; y: number; radius: number }[];
}

const CLOUDS = TIERS.flatMap((tier, level) =>
  range(tier.count).map((index): Cloud => {
    const seed = 100 * level + index;
    return {
      azimuth: ((index + 0.7 * hash(seed, 1)) / tier.count) * FULL_TURN,
      base: tier.base * mix(0.7, 1.3, hash(seed, 2)),
      halfWidth: tier.halfWidth * mix(0.55, 1.25, hash(seed, 3)),
      opacity: tier.opacity,
      puffs: heap(seed),
    };
  }),
);

function heap(seed: number): Cloud['puffs'] {
  const peak = mix(-0.3, 0.3, hash(seed, 4));
  return range(15).map((puff) => {
    const x = mix(-0.9, 0.9, (puff + hash(seed, 10 + puff)) / 15);
    const swell = Math.exp(-3.5 * (x - peak) ** 2);
    const radius = mix(0.06, 0.23, swell) * mix(0.7, 1.15, hash(seed, 30 + puff));
    return { x, y: 0.35 * radius + 0.26 * swell * hash(seed, 50 + puff), radius };
  });
}

export interface CloudCover {
  opacity: number;
  /** From 0 in its own shade to 1 in the sun. */
  lit: number;
}

/** The clouds in a direction, nearest first. `height` is in radians above the horizon. */
export function cloudsToward([x, y, z]: Vec3, height: number): CloudCover[] {
  const azimuth = Math.atan2(x, z);
  const covers: CloudCover[] = [];
  for (const cloud of CLOUDS) {
    const up = (height - cloud.base) / cloud.halfWidth;
    if (up < -0.1 || up > 0.7) continue;
    const turn = ((azimuth - cloud.azimuth + 2.5 * FULL_TURN) % FULL_TURN) - Math.PI;
    const across = (turn * Math.sqrt(1 - y * y)) / cloud.halfWidth;
    if (Math.abs(across) < 1.2) covers.push(coverOf(cloud, across, up));
  }
  return covers;
}

function coverOf(cloud: Cloud, across: number, up: number): CloudCover {
  const sunSide = Math.sin(SUN_AZIMUTH - cloud.azimuth);
  const ruffle = 0.012 * smoothNoise(across * 7 + cloud.azimuth, up * 7);
  let inside = -Infinity;
  let weights = 0;
  let light = 0;
  for (const { x, y, radius } of cloud.puffs) {
    const within = radius - Math.sqrt((across - x) ** 2 + (up - y) ** 2) + ruffle;
    const weight = Math.exp(45 * within);
    inside = Math.max(inside, within);
    weights += weight;
    light += (weight * (0.6 * sunSide * (across - x) + 0.8 * (up - y))) / radius;
  }
  const edge = EDGE_RADIANS / cloud.halfWidth;
  const body = smoothstep(-edge, edge, inside) * smoothstep(-0.03, 0.01, up + ruffle);
  const lit = smoothstep(-0.5, 1.1, (0.6 * light) / weights + 2.4 * up);
  return { opacity: cloud.opacity * body, lit };
}
