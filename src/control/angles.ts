export const DEGREE = Math.PI / 180;

/** The shortest signed turn from one angle to another, in radians. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
}
