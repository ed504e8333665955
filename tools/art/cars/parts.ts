import type { Part } from '../kit/part';
import { FINISHES } from './materials';
import type { Face } from './surfaces';

/** A model's faces by object name. */
export type Objects = Record<string, Face[]>;

/** One part for each object and material, as the OBJ writer takes them. */
export function toParts(objects: Objects, finishes = FINISHES): Part[] {
  return Object.entries(objects).flatMap(([name, faces]) =>
    [...new Set(faces.map((face) => face.material))].map((material) => {
      const corners = faces.flatMap((face) => (face.material === material ? face.corners : []));
      const uvs = corners.flatMap((corner) => (corner.uv ? [corner.uv] : []));
      return {
        name,
        material: { name: material, ...finishes[material] },
        positions: corners.map((corner) => corner.position.asArray()),
        normals: corners.map((corner) => corner.normal.asArray()),
        uvs: uvs.length > 0 ? uvs : undefined,
        triangles: Array.from({ length: corners.length / 3 }, (_, face) => [
          face * 3,
          face * 3 + 1,
          face * 3 + 2,
        ]),
      } satisfies Part;
    }),
  );
}
