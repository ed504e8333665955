import type { Vector } from './bounds';

/** How a model is turned to sit on the chassis: first tipped upright, then spun to face forward. */
export interface Turn {
  /** Which of its six sides is on top. */
  tips: number;
  /** Quarter turns about the vertical. */
  spins: number;
}

/** In this order, each is a quarter turn from the one before. */
const TIPS: ((point: Vector) => Vector)[] = [
  ([x, y, z]) => [x, y, z],
  ([x, y, z]) => [x, z, -y],
  ([x, y, z]) => [z, -x, -y],
  ([x, y, z]) => [z, -y, x],
  ([x, y, z]) => [-y, -z, x],
  ([x, y, z]) => [-y, x, z],
];

export const TIP_COUNT = TIPS.length;
export const SPIN_COUNT = 4;

export function applyTurn({ tips, spins }: Turn, point: Vector): Vector {
  const tipped = TIPS[tips](point);
  let [x, , z] = tipped;
  for (let done = 0; done < spins; done++) [x, z] = [z, -x];
  return [x, tipped[1], z];
}
