import type { Material, Part, Vec3 } from '../kit/part';
import { CrossSection, Manifold, withNormals, type Solid } from '../kit/solids';
import { add, cross, normalise, scale, subtract } from '../kit/vectors';
import { range } from './curves';

/** A distance out from the y axis, and a height. */
export type Outline = [out: number, y: number][];

/** Flat convex polygons, each anticlockwise seen from its front. */
export function polygons(name: string, material: Material, faces: Vec3[][]): Part {
  let first = 0;
  const triangles = faces.flatMap((face) => {
    const start = first;
    first += face.length;
    return range(face.length - 2).map((fan): Vec3 => [start, start + fan + 1, start + fan + 2]);
  });
  return { name, material, ...withNormals(faces.flat(), triangles, 1) };
}

/** Cloth and wings are seen from either side. */
export function bothSides(faces: Vec3[][]): Vec3[][] {
  return faces.flatMap((face) => [face, face.toReversed()]);
}

/** An anticlockwise outline turned about the y axis. */
export function lathe(outline: Outline, sides: number, degrees = 360): Solid {
  return new CrossSection([outline]).revolve(sides, degrees).rotate([-90, 0, 0]);
}

export function ball(centre: Vec3, radius: number, sides = 8): Solid {
  return Manifold.sphere(radius, sides).translate(centre);
}

export function box(centre: Vec3, size: Vec3): Solid {
  return Manifold.cube(size, true).translate(centre);
}

/** The faces of a square bar, open at the ends, that may taper. */
export function bar(from: Vec3, to: Vec3, width: number, endWidth = width): Vec3[][] {
  const along = normalise(subtract(to, from));
  const across = normalise(cross(along, Math.abs(along[1]) > 0.9 ? [1, 0, 0] : [0, 1, 0]));
  const up = cross(along, across);
  const corners = [add(across, up), subtract(up, across)];
  corners.push(scale(corners[0], -1), scale(corners[1], -1));
  return corners.map((corner, index) => {
    const next = corners[(index + 1) % 4];
    return [
      add(from, scale(corner, width / 2)),
      add(from, scale(next, width / 2)),
      add(to, scale(next, endWidth / 2)),
      add(to, scale(corner, endWidth / 2)),
    ];
  });
}
