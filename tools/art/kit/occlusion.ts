import type { Part, Vec3 } from './part';
import { buildRayTree, isBlocked, type RayTree } from './rays';
import { add, cross, normalise, scale } from './vectors';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Rays start this share of their reach off the surface, to clear the faces they leave from. */
const LIFT = 0.02;
/** Few distinct shades compress well, and the eye cannot tell. */
const SHADES = 20;

export interface OcclusionOptions {
  /** Only what is nearer than this darkens a vertex. */
  reachMetres: number;
  /** The colour of a vertex that sees no sky at all, from 0 to 1. */
  darkest?: number;
  rays?: number;
  /** Parts that cast shade without being baked themselves, such as a floor. */
  surroundings?: Part[];
}

/** Darkens vertex colours where the parts hide the sky from each other. */
export function bakeOcclusion(parts: Part[], options: OcclusionOptions): Part[] {
  const { reachMetres, darkest = 0.4, rays = 32, surroundings = [] } = options;
  const tree = buildRayTree([...parts, ...surroundings]);
  return parts.map((part) => ({
    ...part,
    colours: part.positions.map((position, at) => {
      const open = openShare(tree, position, part.normals[at], reachMetres, rays);
      const shade = Math.round((darkest + (1 - darkest) * open) * SHADES) / SHADES;
      return scale(part.colours?.[at] ?? [1, 1, 1], shade);
    }),
  }));
}

/** The share of a cosine-weighted spiral of rays that meets nothing. */
function openShare(tree: RayTree, point: Vec3, normal: Vec3, reach: number, rays: number): number {
  const origin = add(point, scale(normal, reach * LIFT));
  const tangent = normalise(cross(normal, Math.abs(normal[1]) < 0.9 ? [0, 1, 0] : [1, 0, 0]));
  const bitangent = cross(normal, tangent);
  let open = 0;
  for (let ray = 0; ray < rays; ray++) {
    const spread = Math.sqrt((ray + 0.5) / rays);
    const sideways = add(
      scale(tangent, spread * Math.cos(ray * GOLDEN_ANGLE)),
      scale(bitangent, spread * Math.sin(ray * GOLDEN_ANGLE)),
    );
    const direction = add(sideways, scale(normal, Math.sqrt(1 - spread * spread)));
    if (!isBlocked(tree, origin, direction, reach)) open++;
  }
  return open / rays;
}
