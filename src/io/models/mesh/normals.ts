import type { Vector } from '../../../control/formats/cars/bounds';
import { areaVector, lengthOf, pickVertices, type MeshSurface } from './surface';
import { firstEqualVertices } from './weld';

/** Faces that meet at more than this keep a sharp edge. */
const CREASE_DEGREES = 40;
const CREASE_COSINE = Math.cos((CREASE_DEGREES * Math.PI) / 180);
const NONE = -1;

/** Gives every vertex a normal of length 1. Those that are zero are worked out from the faces. */
export function completeNormals(surface: MeshSurface): MeshSurface {
  const complete = hasZeroVector(surface.normals) ? withCreasedNormals(surface) : surface;
  const { normals } = complete;
  for (let at = 0; at < normals.length; at += 3) {
    const length = lengthOf(normals, at);
    if (length === 0) normals[at + 1] = 1;
    else for (let axis = 0; axis < 3; axis++) normals[at + axis] /= length;
  }
  return complete;
}

function hasZeroVector(vectors: Float32Array): boolean {
  for (let at = 0; at < vectors.length; at += 3) if (lengthOf(vectors, at) === 0) return true;
  return false;
}

function withCreasedNormals(surface: MeshSurface): MeshSurface {
  const { positions, indices } = surface;
  const vertexCount = positions.length / 3;
  const points = firstEqualVertices(vertexCount, [positions]);
  const patches = new SmoothPatches(vertexCount);
  const copyOf = new Map<number, number>();
  const originals: number[] = [];
  const patchOfCopy: number[] = [];
  let facing: Vector = [0, 0, 0];
  const copies = indices.map((vertex, corner) => {
    if (corner % 3 === 0) facing = areaVector(positions, indices, corner / 3);
    const isMissing = lengthOf(surface.normals, vertex * 3) === 0;
    const patch = isMissing ? patches.join(points[vertex], facing) : NONE;
    const key = (patch + 1) * vertexCount + vertex;
    const copy = copyOf.get(key) ?? originals.length;
    if (copy === originals.length) {
      copyOf.set(key, copy);
      originals.push(vertex);
      patchOfCopy.push(patch);
    }
    return copy;
  });
  const creased = pickVertices(surface, originals, copies);
  patchOfCopy.forEach((patch, copy) => {
    if (patch !== NONE) creased.normals.set(patches.normal(patch), copy * 3);
  });
  return creased;
}

/**
 * The faces around each point, gathered by the way that they face. A point has room for only a few
 * dozen patches, so the time stays linear however many faces meet there.
 */
class SmoothPatches {
  private readonly newestAt: Int32Array;
  private readonly older: number[] = [];
  private readonly sums: number[] = [];

  constructor(pointCount: number) {
    this.newestAt = new Int32Array(pointCount).fill(NONE);
  }

  join(point: number, facing: Vector): number {
    let patch = this.newestAt[point];
    while (patch !== NONE && !this.suits(patch, facing)) patch = this.older[patch];
    if (patch === NONE) {
      patch = this.older.push(this.newestAt[point]) - 1;
      this.newestAt[point] = patch;
      this.sums.push(0, 0, 0);
    }
    for (let axis = 0; axis < 3; axis++) this.sums[patch * 3 + axis] += facing[axis];
    return patch;
  }

  normal(patch: number): number[] {
    const length = lengthOf(this.sums, patch * 3) || 1;
    return this.sums.slice(patch * 3, patch * 3 + 3).map((value) => value / length);
  }

  private suits(patch: number, facing: Vector): boolean {
    const { sums } = this;
    const at = patch * 3;
    const along = sums[at] * facing[0] + sums[at + 1] * facing[1] + sums[at + 2] * facing[2];
    return along >= CREASE_COSINE * lengthOf(sums, at) * lengthOf(facing);
  }
}
