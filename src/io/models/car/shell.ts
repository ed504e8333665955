import type { MaterialData, ModelData } from '../../../control/formats/cars/model-data';
import { joinSurfaces, splitSurface, toMesh, type MeshSurface } from '../mesh/surface';
import { isTextured } from './textures';
import { withoutRepeats } from './two-sided';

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
  const indices = withoutRepeats(surface, materialOf);
  return { surface: { ...surface, indices }, materialOf, materials };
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
