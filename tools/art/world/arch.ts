import type { Vec3 } from '../kit/part';
import { add, cross, dot, normalise, scale, subtract } from '../kit/vectors';
import { mix, range, smoothstep } from './curves';
import { hash } from './noise';

/** A natural arch over the river, in the default view. It springs from two low buttes. */
export const ARCH_FEET = [
  { x: -160, z: 250 },
  { x: -66, z: 256 },
];
export const ARCH_FOOT_Y = -107;
const RISE_METRES = 64;
/** A hard bed has kept its top flat. */
const CAPROCK_Y = -34;
const SECTIONS = 21;
const SIDES = 10;

const [WEST, EAST] = ARCH_FEET;
const THROUGH = normalise([WEST.z - EAST.z, 0, EAST.x - WEST.x]);

const SPINE = range(SECTIONS).map((section) => {
  const angle = (section / (SECTIONS - 1)) * Math.PI;
  const along = 0.5 - 0.5 * Math.cos(angle);
  const climbed = Math.sin(angle) ** 0.7 * mix(1.2, 0.8, along);
  const y = ARCH_FOOT_Y - 2 + RISE_METRES * climbed;
  // A heavy shoulder to the west, and a slender leg to the east.
  const shoulder = Math.exp(-(((along - 0.13) / 0.17) ** 2));
  const waist = smoothstep(0.2, 0.6, along) * smoothstep(1.02, 0.85, along);
  return {
    centre: [mix(WEST.x, EAST.x, along), y, mix(WEST.z, EAST.z, along)] as Vec3,
    radius: 12 + 6 * shoulder - 5 * waist,
  };
});

/** A craggy ring of points for each section, from foot to foot. */
export function archRings(): Vec3[][] {
  return SPINE.map(({ centre, radius }, section) => {
    const before = SPINE[Math.max(section - 1, 0)].centre;
    const after = SPINE[Math.min(section + 1, SECTIONS - 1)].centre;
    const outward = normalise(cross(subtract(after, before), THROUGH));
    return range(SIDES).map((side) => {
      const angle = (side / SIDES) * 2 * Math.PI;
      const reach = radius * (0.7 + 0.36 * hash(side, section >> 2) + 0.24 * hash(section, side));
      const toward = add(scale(THROUGH, Math.cos(angle)), scale(outward, Math.sin(angle)));
      const [x, y, z] = add(centre, scale(toward, reach));
      return [x, Math.min(y, CAPROCK_Y), z];
    });
  });
}

/** From 0 where the arch lies between a point and the sun, to 1 where it does not. */
export function sunPastArch(point: Vec3, sun: Vec3): number {
  if (Math.abs(point[0]) > 400 || point[2] < 150 || point[2] > 450) return 1;
  let gap = Infinity;
  for (const { centre, radius } of SPINE) {
    const toCentre = subtract(centre, point);
    const along = dot(toCentre, sun);
    if (along < 2 * radius) continue;
    gap = Math.min(gap, Math.sqrt(dot(toCentre, toCentre) - along * along) - radius);
  }
  return smoothstep(-1.5, 1.5, gap);
}
