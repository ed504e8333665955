import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';

/** A rendering group that the world's smoke never hides: see DrawPass. */
const OVER_SMOKE = 1;

/** The world still hides the mesh wherever it is nearer. */
export function drawOverSmoke(mesh: Mesh): void {
  mesh.renderingGroupId = OVER_SMOKE;
  mesh.getScene().setRenderingAutoClearDepthStencil(OVER_SMOKE, false);
}
