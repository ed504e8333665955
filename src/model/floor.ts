import type { Arena } from './state';

/** A hexagon's distance from centre to side, for each metre from centre to corner. */
export const APOTHEM = Math.sqrt(3) / 2;

/** The distance from centre to side of the hexagon that passes through a point. */
export function hexDistance(x: number, z: number): number {
  const along = Math.abs(z);
  const slanted = Math.abs(x) * APOTHEM + along / 2;
  return along > slanted ? along : slanted;
}

function distanceWithin(radius: number, holeRadius: number, x: number, z: number): number {
  const fromCentre = hexDistance(x, z);
  const toRim = radius * APOTHEM - fromCentre;
  if (holeRadius === 0) return toRim;
  const toHole = fromCentre - holeRadius * APOTHEM;
  return toHole < toRim ? toHole : toRim;
}

/** Metres from a point to the nearest edge, a hole's included; negative off the deck. */
export function edgeDistance(arena: Arena, x: number, z: number): number {
  return distanceWithin(arena.radius, arena.holeRadius, x, z);
}

/** The same, counting deck that is about to go as gone. */
export function safeDistance(arena: Arena, x: number, z: number): number {
  return distanceWithin(arena.safeRadius, arena.holeRadius, x, z);
}
