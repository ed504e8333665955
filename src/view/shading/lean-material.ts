import { Constants } from '@babylonjs/core/Engines/constants.js';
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

  /** All that Babylon's `Mesh.render` would do for this material, and nothing else. */
  draw(part: SubMesh): void {
    const mesh = part.getRenderingMesh();
    const effect = this.isReady(mesh, mesh.hasThinInstances, part) && part.effect;
    if (!effect) return;
    const engine = mesh.getEngine();
    const isBlended = this.options.needAlphaBlending;
    engine.enableEffect(effect);
    engine.setState(this.backFaceCulling, this.zOffset);
    engine.setAlphaMode(isBlended ? this.alphaMode : Constants.ALPHA_DISABLE, true);
    engine.setDepthWrite(this.forceDepthWrite || !(isBlended || this.disableDepthWrite));
    engine.setDepthFunction(this.depthFunction || Constants.LEQUAL);
    this.sendUniforms(effect, mesh.worldMatrixFromCache);
    mesh._bind(part, effect, this.fillMode, false);
    mesh._draw(part, this.fillMode);
  }

  override bindForSubMesh(world: Matrix, mesh: Mesh, subMesh: SubMesh): void {
    const { effect } = subMesh;
    if (!effect) return;
    this.sendUniforms(effect, world);
    this._activeEffect = effect;
    this._afterBind(mesh, effect, subMesh);
  }

  private sendUniforms(effect: Effect, world: Matrix): void {
    const { samplers, vectors } = this;
    const scene = this.getScene();
    effect.setMatrix('world', world);
    effect.setMatrix('viewProjection', scene.getTransformMatrix());
    if (scene.activeCamera && effect.getUniform('cameraPosition')) {
      effect.setVector3('cameraPosition', scene.activeCamera.globalPosition);
    }
    for (let i = 0; i < samplers.length; i++) {
      effect.setTexture(samplers[i].name, samplers[i].texture);
    }
    for (let i = 0; i < vectors.length; i++) {
      sendIfChanged(effect, vectors[i].name, vectors[i].values);
    }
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
