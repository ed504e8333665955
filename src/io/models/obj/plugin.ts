import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { EngineStore } from '@babylonjs/core/Engines/engineStore.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.pure.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { OBJFileLoader } from '@babylonjs/loaders/OBJ/objFileLoader.pure.js';
import type { MeshSurface } from '../mesh/surface';

let workbench: Scene | undefined;

/** Runs Babylon's OBJ plugin on a normalised text. With no `mtllib` in it, nothing is requested. */
export async function loadWithPlugin(text: string): Promise<MeshSurface> {
  workbench ??= createWorkbench();
  const plugin = new OBJFileLoader({ importVertexColors: true, optimizeWithUV: false });
  const { meshes } = await plugin.importMeshAsync(null, workbench, text, '');
  const [mesh] = meshes;
  const data = (kind: string): Float32Array => new Float32Array(mesh.getVerticesData(kind) ?? []);
  const rgba = data(VertexBuffer.ColorKind);
  const surface: MeshSurface = {
    positions: data(VertexBuffer.PositionKind),
    normals: data(VertexBuffer.NormalKind),
    uvs: data(VertexBuffer.UVKind),
    colours: withoutAlpha(rgba),
    indices: new Uint32Array(mesh.getIndices() ?? []),
  };
  mesh.dispose();
  return surface;
}

function withoutAlpha(rgba: Float32Array): Float32Array {
  const rgb = new Float32Array((rgba.length / 4) * 3);
  for (let at = 0; at < rgb.length; at++) rgb[at] = rgba[at + Math.floor(at / 3)];
  return rgb;
}

/**
 * A scene that the page's own engine cannot notice. It is never disposed of, because disposing of
 * any engine clears the shader cache that they all share.
 */
function createWorkbench(): Scene {
  // The engine announces itself on stdout, where `check` prints its JSON.
  const log = Logger.Log;
  Logger.Log = () => undefined;
  const engine = new NullEngine();
  Logger.Log = log;
  EngineStore.Instances.splice(EngineStore.Instances.indexOf(engine), 1);
  const scene = new Scene(engine, { virtual: true });
  scene.detachControl();
  return scene;
}
