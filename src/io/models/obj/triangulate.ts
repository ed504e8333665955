import earcut from 'earcut';
import { MODEL_LIMITS } from '../../../control/formats/cars/limits';
import { Refusal } from '../../../control/words/message';
import type { Face, Outline } from './outline';
import { TwinFaces } from './twin-faces';

export interface Triangles {
  /** Three for each triangle, as places in the outline's `corners`. */
  corners: number[];
  /** One for each triangle. */
  parts: number[];
}

/** The plugin would fan out every face from its first corner, which spills out of a concave one. */
export function triangulate(outline: Outline): Triangles {
  const triangles: Triangles = { corners: [], parts: [] };
  const twins = new TwinFaces(outline);
  for (const face of outline.faces) {
    const order = face.size === 3 ? fan(3) : cutLikeTwin(outline, face, twins);
    for (const corner of order) triangles.corners.push(face.start + corner);
    for (let at = 0; at < order.length; at += 3) triangles.parts.push(face.part);
  }
  return triangles;
}

function fan(size: number): number[] {
  const order: number[] = [];
  for (let corner = 2; corner < size; corner++) order.push(0, corner - 1, corner);
  return order;
}

function cutLikeTwin(outline: Outline, face: Face, twins: TwinFaces): number[] {
  const found = twins.find(face);
  if (!found) return cut(outline, face);
  return cut(outline, found.twin)
    .map((corner) => found.corners[corner])
    .reverse();
}

function cut(outline: Outline, face: Face): number[] {
  const points = flatten(outline, face);
  const fanned = fan(face.size);
  if (fanned.every((_, at) => at % 3 > 0 || turn(points, fanned, at) >= 0)) return fanned;
  if (face.size > MODEL_LIMITS.concaveCorners) {
    const limit = MODEL_LIMITS.concaveCorners.toLocaleString('en');
    const values = { file: outline.file, line: face.line, limit };
    throw new Refusal({ key: 'modelTooManyCorners', values });
  }
  const order = earcut(points);
  for (let at = 0; at < order.length; at += 3) {
    if (turn(points, order, at) < 0) [order[at], order[at + 1]] = [order[at + 1], order[at]];
  }
  return order.length > 0 ? order : fanned;
}

/** The face's corners as x, y pairs, seen along the axis from which they run anticlockwise. */
function flatten({ lists, corners }: Outline, { start, size }: Face): number[] {
  const offset = (corner: number, axis: number): number =>
    lists.positions[corners.v[start + corner] * 3 + (axis % 3)] -
    lists.positions[corners.v[start] * 3 + (axis % 3)];
  let facing = 0;
  let largestArea = 0;
  for (let axis = 0; axis < 3; axis++) {
    let area = 0;
    for (let corner = 2; corner < size; corner++) {
      area += offset(corner - 1, axis + 1) * offset(corner, axis + 2);
      area -= offset(corner - 1, axis + 2) * offset(corner, axis + 1);
    }
    if (Math.abs(area) > Math.abs(largestArea)) [facing, largestArea] = [axis, area];
  }
  const points: number[] = [];
  for (let corner = 0; corner < size; corner++) {
    points.push(offset(corner, facing + 1) * Math.sign(largestArea), offset(corner, facing + 2));
  }
  return points;
}

/** Positive if the triangle that starts at `order[at]` runs anticlockwise. */
function turn(points: number[], order: number[], at: number): number {
  const a = order[at] * 2;
  const b = order[at + 1] * 2;
  const c = order[at + 2] * 2;
  return (
    (points[b] - points[a]) * (points[c + 1] - points[a + 1]) -
    (points[b + 1] - points[a + 1]) * (points[c] - points[a])
  );
}
