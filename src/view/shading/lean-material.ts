import type { Effect } from '@babylonjs/core/Materials/effect.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh.js';

/** What each uniform holds now. Materials share programs, and a lost context makes new ones. */
const held = new WeakMap<WebGLUniformLocation, Float32Array>();

/**
 * A ShaderMaterial for `world`, `viewProjection`, `cameraPosition`, textures and `setArray4` alone.
 * Babylon's looks for thirty kinds of uniform at every draw, and sends arrays even if unchanged.
 */
export class LeanMaterial extends ShaderMaterial {
  private samplers: { name: string; texture: BaseTexture }[] = [];
  private vectors: { name: string; values: number[] }[] = [];

  override setTexture(name: string, texture: BaseTexture): ShaderMaterial {
    this.samplers = [...this.samplers.filter((each) => each.name !== name), { name, texture }];
    return super.setTexture(name, texture);
  }

  /** It keeps the array, so later writes to that take effect. */
  override setArray4(name: string, values: number[]): ShaderMaterial {
    this.vectors = [...this.vectors.filter((each) => each.name !== name), { name, values }];
    return super.setArray4(name, values);
  }

  override bindForSubMesh(world: Matrix, mesh: Mesh, subMesh: SubMesh): void {
    const { samplers, vectors } = this;
    const { effect } = subMesh;
    const scene = this.getScene();
    if (!effect || !scene.activeCamera) return;
    effect.setMatrix('world', world);
    effect.setMatrix('viewProjection', scene.getTransformMatrix());
    if (effect.getUniform('cameraPosition')) {
      effect.setVector3('cameraPosition', scene.activeCamera.globalPosition);
    }
    for (let i = 0; i < samplers.length; i++) {
      effect.setTexture(samplers[i].name, samplers[i].texture);
    }
    for (let i = 0; i < vectors.length; i++) {
      sendIfChanged(effect, vectors[i].name, vectors[i].values);
    }
    this._activeEffect = effect;
    this._afterBind(mesh, effect, subMesh);
  }
}

function sendIfChanged(effect: Effect, name: string, values: number[]): void {
  const location = effect.getUniform(name);
  if (!location) return;
  let floats = held.get(location);
  // A new program's uniforms are zeros too.
  if (!floats) held.set(location, (floats = new Float32Array(values.length)));
  let hasChanged = false;
  for (let i = 0; i < values.length; i++) {
    hasChanged ||= floats[i] !== Math.fround(values[i]);
    floats[i] = values[i];
  }
  if (hasChanged) effect.setFloatArray4(name, floats);
}
