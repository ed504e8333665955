import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';

/** After the world and its smoke, which writes no depth and so can never hide these. */
const OVER_SMOKE = 1;

/** The world still hides the mesh wherever it is nearer. */
export function drawOverSmoke(mesh: Mesh): void {
  mesh.renderingGroupId = OVER_SMOKE;
  mesh.getScene().setRenderingAutoClearDepthStencil(OVER_SMOKE, false);
}
