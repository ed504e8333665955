export type Vec3 = [number, number, number];

/** An MTL material. Colours are '#rrggbb'; maps name files beside the MTL. */
export interface Material {
  name: string;
  diffuse: string;
  specular?: string;
  shininess?: number;
  emissive?: string;
  opacity?: number;
  diffuseMap?: string;
}

/**
 * One object's triangles of one material, in the file's space: right-handed, y up, and
 * anticlockwise seen from outside, as Blender exports. The game's loader mirrors x.
 */
export interface Part {
  /** Parts with the same name make one object. */
  name: string;
  material: Material;
  positions: Vec3[];
  normals: Vec3[];
  /** From 0 to 1, as they will be written. They multiply the material's colours. */
  colours?: Vec3[];
  uvs?: [number, number][];
  triangles: Vec3[];
  /** Lets the writer pair triangles into quads, which a reader may split along either diagonal. */
  quads?: boolean;
}

export function countTriangles(parts: Part[]): number {
  return parts.reduce((sum, part) => sum + part.triangles.length, 0);
}
