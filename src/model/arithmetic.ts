// Math.sin and its kin round differently from one JavaScript engine to the next, and a match would
// drift with them. These use only operations that IEEE 754 fixes to the last bit.

export const FULL_TURN = 2 * Math.PI;
export const QUARTER_TURN = Math.PI / 2;
export const DEGREE = Math.PI / 180;

/** An angle within this needs no wrapping, however the figures round. */
const NEARLY_PI = 3.14;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far along from `from` to `to` a value lies, held between 0 and 1. */
export function shareOf(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** Moves a value toward a target by no more than `limit`. */
export function approach(value: number, target: number, limit: number): number {
  return clamp(target, value - limit, value + limit);
}

export function length(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

/** The same direction, between -π and π. */
export function wrapAngle(angle: number): number {
  if (Math.abs(angle) < NEARLY_PI) return angle;
  return angle - FULL_TURN * Math.floor(angle * (1 / FULL_TURN) + 0.5);
}

/** The shortest signed turn from one angle to another. */
export function turnBetween(from: number, to: number): number {
  return wrapAngle(to - from);
}

/** By Taylor series; good to 1e-7. */
export function sin(angle: number): number {
  let x = wrapAngle(angle);
  if (x > QUARTER_TURN) x = Math.PI - x;
  else if (x < -QUARTER_TURN) x = -Math.PI - x;
  const square = x * x;
  const tail = -1 / 5040 + square * (1 / 362880 - square * (1 / 39916800));
  return x * (1 + square * (-1 / 6 + square * (1 / 120 + square * tail)));
}

export function cos(angle: number): number {
  return sin(angle + QUARTER_TURN);
}

/** The heading that points along (x, z), which is atan2(x, z); good to 0.002 radians. */
export function headingOf(x: number, z: number): number {
  const across = Math.abs(x);
  const along = Math.abs(z);
  if (across + along === 0) return 0;
  const slope = across < along ? across / along : along / across;
  let angle = slope * (Math.PI / 4 + (1 - slope) * (0.2447 + 0.0663 * slope));
  if (across >= along) angle = QUARTER_TURN - angle;
  if (z < 0) angle = Math.PI - angle;
  return x < 0 ? -angle : angle;
}
