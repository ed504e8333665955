import type { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import type { Engine } from '@babylonjs/core/Engines/engine.js';

/**
 * Sends a buffer's own floats, or a view of some of them, to the GPU. Babylon's update unbinds
 * afterwards, at a third of the cost, and its partial one forgets what a lost context needs back.
 */
export function uploadFloats(engine: AbstractEngine, buffer: Buffer, floats: Float32Array): void {
  const { _gl: gl } = engine as Engine;
  // An engine with no GPU, as in tests, has no context.
  if (!gl) return;
  (engine as Engine).bindArrayBuffer(buffer.getBuffer());
  gl.bufferSubData(gl.ARRAY_BUFFER, floats.byteOffset, floats);
}
