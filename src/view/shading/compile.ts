import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';

const POLL_MILLISECONDS = 8;

/** Compiles a mesh's shaders now, so that its first frame does not have to. */
export async function compileShaders(mesh: Mesh): Promise<void> {
  for (;;) {
    const waiting = mesh.subMeshes.filter(
      (part) => !part.getMaterial()?.isReadyForSubMesh(mesh, part, mesh.hasThinInstances),
    );
    if (waiting.length === 0) return;
    const error = waiting.map((part) => part.effect?.getCompilationError()).find(Boolean);
    if (error) throw new Error(`The shader for ${mesh.name} does not compile: ${error}`);
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
}
