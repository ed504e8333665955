import loadManifold, { type Manifold as Solid } from 'manifold-3d';
import type { Material, Part, Vec3 } from './part';
import { add, cross, dot, normalise, scale, subtract } from './vectors';

const manifold = await loadManifold();
manifold.setup();

export const { Manifold, CrossSection, triangulate } = manifold;
export type { Solid };

/** A solid as a part that is smooth except across edges sharper than `creaseDegrees`. */
export function solidPart(
  name: string,
  material: Material,
  solid: Solid,
  creaseDegrees = 40,
): Part {
  const mesh = solid.getMesh();
  const points = Array.from({ length: mesh.numVert }, (_, at) => [...mesh.position(at)] as Vec3);
  const triangles = Array.from({ length: mesh.numTri }, (_, at) => [...mesh.verts(at)] as Vec3);
  return { name, material, ...withNormals(points, triangles, creaseDegrees) };
}

/** Gives each corner the mean normal of the faces that meet it gently, weighted by their area. */
export function withNormals(
  points: Vec3[],
  faces: Vec3[],
  creaseDegrees: number,
): Pick<Part, 'positions' | 'normals' | 'triangles'> {
  const leastAgreement = Math.cos((creaseDegrees * Math.PI) / 180) - 1e-6;
  const areas = faces.map(([a, b, c]) =>
    cross(subtract(points[b], points[a]), subtract(points[c], points[a])),
  );
  const directions = areas.map(normalise);
  const facesAt = points.map((): number[] => []);
  faces.forEach((corners, face) => corners.forEach((point) => facesAt[point].push(face)));

  const positions: Vec3[] = [];
  const normals: Vec3[] = [];
  const vertices = new Map<string, number>();
  const vertexFor = (point: number, face: number): number => {
    const gentle = facesAt[point].filter(
      (other) => dot(directions[face], directions[other]) >= leastAgreement,
    );
    const key = `${point} ${gentle.join()}`;
    const known = vertices.get(key);
    if (known !== undefined) return known;
    const sum = gentle.map((other) => areas[other]).reduce(add, scale(directions[face], 1e-12));
    vertices.set(key, positions.length);
    normals.push(normalise(sum));
    return positions.push(points[point]) - 1;
  };
  const triangles = faces.map((corners, face) => corners.map((at) => vertexFor(at, face)) as Vec3);
  return { positions, normals, triangles };
}
