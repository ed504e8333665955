import type { MaterialData, ModelData } from '../../../control/formats/cars/model-data';
import { joinSurfaces, splitSurface, toMesh, type MeshSurface } from '../mesh/surface';
import { firstEqualVertices } from '../mesh/weld';
import { isTextured } from './textures';

/** A whole model as one surface, so that its materials' borders stay closed when it is changed. */
export interface Shell {
  surface: MeshSurface;
  /** For each vertex, an index into `materials`. */
  materialOf: Float32Array;
  materials: MaterialData[];
}

export function toShell({ meshes, materials }: ModelData): Shell {
  const surface = joinSurfaces(
    meshes.map((mesh) =>
      isTextured(materials[mesh.material]) ? mesh : { ...mesh, uvs: undefined },
    ),
  );
  const materialOf = new Float32Array(surface.positions.length / 3);
  let first = 0;
  for (const { material, positions } of meshes) {
    materialOf.fill(material, first, first + positions.length / 3);
    first += positions.length / 3;
  }
  return { surface: { ...surface, indices: withoutRepeats(surface) }, materialOf, materials };
}

/**
 * One mesh for each material that is left. `surface` has the shell's triangles in their order,
 * though it may have other vertices.
 */
export function fromShell(shell: Shell, surface = shell.surface): Omit<ModelData, 'textures'> {
  const materialOf = (triangle: number): number =>
    shell.materialOf[shell.surface.indices[triangle * 3]];
  const pieces = [...splitSurface(surface, materialOf)];
  return {
    meshes: pieces.map(([, piece], material) => toMesh(piece, '', material)),
    materials: pieces.map(([material]) => shell.materials[material]),
  };
}

/**
 * SketchUp writes each face twice, once for each side. Cars are drawn two-sided, so the copies
 * would flicker, and they keep the simplifier from touching any edge.
 */
function withoutRepeats({ positions, indices }: MeshSurface): Uint32Array {
  const points = firstEqualVertices(positions.length / 3, [positions]);
  const sortedCorners = new Float32Array(indices.length);
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [points[indices[at]], points[indices[at + 1]], points[indices[at + 2]]];
    const [least, most] = [Math.min(a, b, c), Math.max(a, b, c)];
    sortedCorners.set([least, a + b + c - least - most, most], at);
  }
  const firsts = firstEqualVertices(indices.length / 3, [sortedCorners]);
  return indices.filter((_, at) => firsts[Math.floor(at / 3)] === Math.floor(at / 3));
}
