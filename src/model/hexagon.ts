// A regular hexagon about the origin, with corners on the x axis. Radii run from centre to corner.

/** The deck's radius before it closes in. */
export const FULL_RADIUS = 16;

/** The distance from centre to side, for each metre from centre to corner. */
export const APOTHEM = Math.sqrt(3) / 2;

/** The distance from centre to side of the hexagon that passes through a point. */
export function hexDistance(x: number, z: number): number {
  const along = Math.abs(z);
  const slanted = Math.abs(x) * APOTHEM + along / 2;
  return along > slanted ? along : slanted;
}

/** Metres from a point to the nearer edge of a hexagon with a hole in it; negative off it. */
export function distanceWithin(radius: number, holeRadius: number, x: number, z: number): number {
  const fromCentre = hexDistance(x, z);
  const toRim = radius * APOTHEM - fromCentre;
  const toHole = fromCentre - holeRadius * APOTHEM;
  return toHole < toRim && holeRadius !== 0 ? toHole : toRim;
}
