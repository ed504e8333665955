export type Vector = [x: number, y: number, z: number];

export interface Bounds {
  centre: Vector;
  size: Vector;
}

/** Points, three numbers each, of which only those that `indices` names count. */
export interface IndexedPoints {
  positions: ArrayLike<number>;
  indices: ArrayLike<number>;
}

export function mapAxes(value: (axis: number) => number): Vector {
  return [value(0), value(1), value(2)];
}

export function boundsOf(meshes: readonly IndexedPoints[]): Bounds {
  const least = mapAxes(() => Infinity);
  const most = mapAxes(() => -Infinity);
  for (const { positions, indices } of meshes) {
    for (let at = 0; at < indices.length; at++) {
      for (let axis = 0; axis < 3; axis++) {
        const value = positions[indices[at] * 3 + axis];
        least[axis] = Math.min(least[axis], value);
        most[axis] = Math.max(most[axis], value);
      }
    }
  }
  return {
    centre: mapAxes((axis) => (least[axis] + most[axis]) / 2),
    size: mapAxes((axis) => most[axis] - least[axis]),
  };
}
