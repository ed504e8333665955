import type { ModelData } from './model-data';
import { boundsOf, type Vector } from './bounds';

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
const Z_UP = 1;

export const TIP_COUNT = TIPS.length;
export const SPIN_COUNT = 4;

/** A side this near zero, as a share of the model's size, was set on the ground on purpose. */
const RESTING_SHARE = 0.02;
const CLEARLY_LONGER = 1.2;

export function applyTurn({ tips, spins }: Turn, point: Vector): Vector {
  const tipped = TIPS[tips](point);
  let [x, , z] = tipped;
  for (let done = 0; done < spins; done++) [x, z] = [z, -x];
  return [x, tipped[1], z];
}

/** An OBJ file does not say which way is up. But models stand on zero, and cars are long and low. */
export function guessTurn(model: ModelData): Turn {
  const { centre, size } = boundsOf(model.meshes);
  const [restsOnY, restsOnZ] = [1, 2].map(
    (axis) => Math.abs(centre[axis] - size[axis] / 2) <= RESTING_SHARE * size[axis],
  );
  const isZUp = restsOnY === restsOnZ ? size[1] > CLEARLY_LONGER * size[2] : restsOnZ;
  const tips = isZUp ? Z_UP : 0;
  const [width, height, length] = applyTurn({ tips, spins: 0 }, size).map(Math.abs);
  return { tips, spins: width > CLEARLY_LONGER * Math.max(height, length) ? 1 : 0 };
}
