import { boundsOf } from '../../../control/formats/cars/bounds';
import { areaVector, type MeshSurface } from '../mesh/surface';
import { firstEqualVertices } from '../mesh/weld';

/**
 * SketchUp writes each face twice, once for each side. Cars are drawn two-sided, so the copies
 * would flicker, and they keep the simplifier from touching any edge. The outer side stays.
 */
export function withoutRepeats(surface: MeshSurface, materialOf: Float32Array): Uint32Array {
  const { positions, indices } = surface;
  const firsts = firstEqualTriangles(surface);
  if (firsts.every((first, triangle) => first === triangle)) return indices;

  const outwardness = outwardnessByMaterial(surface, materialOf);
  const rank = (triangle: number): number =>
    outwardness.get(materialOf[indices[triangle * 3]]) ?? 0;
  const kept = firsts.slice();
  firsts.forEach((first, triangle) => {
    const rival = kept[first];
    if (rank(triangle) <= rank(rival)) return;
    const [facing, rivalFacing] = [triangle, rival].map((at) => areaVector(positions, indices, at));
    if (dot(facing, rivalFacing) < 0) kept[first] = triangle;
  });
  return indices.filter((_, at) => kept[firsts[Math.floor(at / 3)]] === Math.floor(at / 3));
}

function firstEqualTriangles({ positions, indices }: MeshSurface): Uint32Array {
  const points = firstEqualVertices(positions.length / 3, [positions]);
  const sortedCorners = new Float32Array(indices.length);
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [points[indices[at]], points[indices[at + 1]], points[indices[at + 2]]];
    const [least, most] = [Math.min(a, b, c), Math.max(a, b, c)];
    sortedCorners.set([least, a + b + c - least - most, most], at);
  }
  return firstEqualVertices(indices.length / 3, [sortedCorners]);
}

/**
 * How much each material faces away from the model's middle. Judged face by face, the inner side
 * of every wheel would take the lining's colour.
 */
function outwardnessByMaterial(
  surface: MeshSurface,
  materialOf: Float32Array,
): Map<number, number> {
  const { positions, indices } = surface;
  const { centre } = boundsOf([surface]);
  const sums = new Map<number, number>();
  for (let triangle = 0; triangle < indices.length / 3; triangle++) {
    const vertex = indices[triangle * 3];
    const away = centre.map((middle, axis) => positions[vertex * 3 + axis] - middle);
    const material = materialOf[vertex];
    const volume = dot(areaVector(positions, indices, triangle), away);
    sums.set(material, (sums.get(material) ?? 0) + volume);
  }
  return sums;
}

function dot(a: number[], b: number[]): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}
