import type { Material, Part, Vec3 } from '../kit/part';
import { cross, normalise, subtract } from '../kit/vectors';
import { range } from './curves';
import { toScreen } from './images';

/** The game colours it with each arena's strata. */
const ROCK: Material = { name: 'rock', diffuse: '#ffffff' };

/** Flat facets from each ring of points to the next. A ring may be closed to one point. */
export function facetedRock(name: string, rings: Vec3[][], sunAt: (point: Vec3) => number): Part {
  const positions: Vec3[] = [];
  const normals: Vec3[] = [];
  const triangles: Vec3[] = [];
  for (const level of range(rings.length - 1)) {
    const [upper, lower] = [rings[level], rings[level + 1]];
    for (const side of range(upper.length)) {
      const next = (side + 1) % upper.length;
      const [a, b, c, d] = [upper[side], lower[side], lower[next], upper[next]];
      const facing = normalise(cross(subtract(d, b), subtract(c, a)));
      const first = positions.length;
      positions.push(a, b, c, d);
      normals.push(facing, facing, facing, facing);
      triangles.push([first, first + 1, first + 2]);
      if (String(a) !== String(d)) triangles.push([first, first + 2, first + 3]);
    }
  }
  return {
    name,
    material: ROCK,
    positions: positions.map(mirrored),
    normals: normals.map(mirrored),
    colours: positions.map(sunAt).map((sun) => toScreen([sun, sun, sun])),
    triangles,
    quads: true,
  };
}

/** From the game's space to the file's. */
function mirrored([x, y, z]: Vec3): Vec3 {
  return [-x, y, z];
}
