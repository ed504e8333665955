import type { Engine } from '@babylonjs/core/Engines/engine.js';
import type { Scene } from '@babylonjs/core/scene.js';

const POLL_MILLISECONDS = 4;

/**
 * Await it before compiling a shader in play. A browser that cannot compile in the background holds
 * the page until the GPU has done all that it was given before, such as a large picture's mipmaps.
 */
export async function untilGpuIsIdle(scene: Scene): Promise<void> {
  const engine = scene.getEngine() as Engine;
  if (engine.getCaps().parallelShaderCompile || engine.activeRenderLoops.length === 0) return;
  const { _gl: gl } = engine;
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED && !document.hidden) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
  gl.deleteSync(fence);
}
