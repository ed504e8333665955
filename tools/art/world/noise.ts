import { createNoise2D } from 'simplex-noise';

/** From 0 to 1, and always the same for the same two integers. */
export function hash(a: number, b = 0): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x9e37, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

let draws = 0;

/** Rolling hills from -1 to 1, about one unit across. */
export const smoothNoise = createNoise2D(() => hash(draws++, 7));

/** Flat triangular facets from -1 to 1, about one unit across. */
export function facetNoise(x: number, y: number): number {
  const skewed = x + y / 2;
  const column = Math.floor(skewed);
  const row = Math.floor(y);
  const u = skewed - column;
  const v = y - row;
  const first = hash(column, row);
  const middle = u > v ? hash(column + 1, row) : hash(column, row + 1);
  const last = hash(column + 1, row + 1);
  return 2 * (first + (middle - first) * Math.max(u, v) + (last - middle) * Math.min(u, v)) - 1;
}
