import type { Part, Vec3 } from './part';
import { cross, dot, subtract } from './vectors';

type Triangle = [Vec3, Vec3, Vec3];

/** A box round some triangles, holding either them or two smaller boxes. */
export interface RayTree {
  low: number[];
  high: number[];
  triangles: Triangle[];
  children: RayTree[];
}

const AXES = [0, 1, 2];
const LEAF_TRIANGLES = 6;

export function buildRayTree(parts: Part[]): RayTree {
  return split(
    parts.flatMap((part) =>
      part.triangles.map((corners) => corners.map((at) => part.positions[at]) as Triangle),
    ),
  );
}

/** Whether anything lies within `reach` of `origin` along a unit direction. */
export function isBlocked(tree: RayTree, origin: Vec3, direction: Vec3, reach: number): boolean {
  let enter = 0;
  let leave = reach;
  for (let axis = 0; axis < 3; axis++) {
    const toLow = (tree.low[axis] - origin[axis]) / direction[axis];
    const toHigh = (tree.high[axis] - origin[axis]) / direction[axis];
    enter = Math.max(enter, Math.min(toLow, toHigh));
    leave = Math.min(leave, Math.max(toLow, toHigh));
  }
  if (enter > leave) return false;
  return (
    tree.triangles.some((triangle) => hits(triangle, origin, direction, reach)) ||
    tree.children.some((child) => isBlocked(child, origin, direction, reach))
  );
}

function split(triangles: Triangle[]): RayTree {
  const corners = triangles.flat();
  const low = AXES.map((axis) => corners.reduce((a, b) => Math.min(a, b[axis]), Infinity));
  const high = AXES.map((axis) => corners.reduce((a, b) => Math.max(a, b[axis]), -Infinity));
  if (triangles.length <= LEAF_TRIANGLES) return { low, high, triangles, children: [] };

  const extents = AXES.map((axis) => high[axis] - low[axis]);
  const longest = extents.indexOf(Math.max(...extents));
  const along = ([a, b, c]: Triangle): number => a[longest] + b[longest] + c[longest];
  const sorted = triangles.toSorted((a, b) => along(a) - along(b));
  const half = sorted.length >> 1;
  const children = [split(sorted.slice(0, half)), split(sorted.slice(half))];
  return { low, high, triangles: [], children };
}

/** The Möller-Trumbore test. */
function hits([a, b, c]: Triangle, origin: Vec3, direction: Vec3, reach: number): boolean {
  const ab = subtract(b, a);
  const ac = subtract(c, a);
  const across = cross(direction, ac);
  const determinant = dot(ab, across);
  const fromA = subtract(origin, a);
  const u = dot(fromA, across) / determinant;
  if (!(u >= 0 && u <= 1)) return false;
  const along = cross(fromA, ab);
  const v = dot(direction, along) / determinant;
  const distance = dot(ac, along) / determinant;
  return v >= 0 && u + v <= 1 && distance > 0 && distance < reach;
}
