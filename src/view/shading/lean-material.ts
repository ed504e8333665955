import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { Engine } from '@babylonjs/core/Engines/engine.js';
import type { Effect } from '@babylonjs/core/Materials/effect.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh.js';
import { Uniform } from './uniform';

const MATRIX_FLOATS = 16;

/** Where a material's values go in one compiled program. */
interface Wiring {
  world: Uniform | undefined;
  view: Uniform;
  eye: WebGLUniformLocation | null;
  vectors: { uniform: Uniform; values: number[] }[];
}

/**
 * A ShaderMaterial for `world`, `viewProjection`, `cameraPosition`, textures and `setArray4` alone.
 * Babylon's looks for thirty kinds of uniform at every draw, and sends arrays even if unchanged.
 */
export class LeanMaterial extends ShaderMaterial {
  private samplers: { name: string; texture: BaseTexture }[] = [];
  private readonly vectors = new Map<string, number[]>();
  private wiring: Wiring | undefined;

  override setTexture(name: string, texture: BaseTexture): ShaderMaterial {
    this.samplers = [...this.samplers.filter((each) => each.name !== name), { name, texture }];
    return super.setTexture(name, texture);
  }

  /** It keeps the array, so later writes to that take effect. */
  override setArray4(name: string, values: number[]): ShaderMaterial {
    this.vectors.set(name, values);
    this.wiring = undefined;
    return super.setArray4(name, values);
  }

  /** All that Babylon's `Mesh.render` would do for this material, and nothing else. */
  draw(engine: Engine, mesh: Mesh, part: SubMesh): void {
    const effect = this.isReady(mesh, mesh.hasThinInstances, part) && part.effect;
    if (!effect) return;
    const isBlended = this.options.needAlphaBlending;
    engine.enableEffect(effect);
    engine.setState(this.backFaceCulling, this.zOffset);
    engine.setAlphaMode(isBlended ? this.alphaMode : Constants.ALPHA_DISABLE, true);
    engine.setDepthWrite(this.forceDepthWrite || !(isBlended || this.disableDepthWrite));
    engine.setDepthFunction(this.depthFunction || Constants.LEQUAL);
    this.sendUniforms(engine, effect, mesh.worldMatrixFromCache);
    mesh.geometry?._bind(effect);
    const { indexStart, indexCount } = part;
    engine.drawElementsType(this.fillMode, indexStart, indexCount, mesh.forcedInstanceCount);
  }

  override bindForSubMesh(world: Matrix, mesh: Mesh, subMesh: SubMesh): void {
    const { effect } = subMesh;
    if (!effect) return;
    this.sendUniforms(mesh.getEngine() as Engine, effect, world);
    this._activeEffect = effect;
    this._afterBind(mesh, effect, subMesh);
  }

  private sendUniforms({ _gl: gl }: Engine, effect: Effect, placement: Matrix): void {
    if (effect.getUniform('viewProjection') !== this.wiring?.view.location) this.wire(effect);
    if (!this.wiring) return;
    const { world, view, eye, vectors } = this.wiring;
    const { samplers } = this;
    const scene = this.getScene();
    if (world?.takes(placement.m)) gl.uniformMatrix4fv(world.location, false, world.held);
    if (view.takes(scene.getTransformMatrix().m)) {
      gl.uniformMatrix4fv(view.location, false, view.held);
      const position = eye && scene.activeCamera?.globalPosition;
      if (position) gl.uniform3f(eye, position.x, position.y, position.z);
    }
    for (let i = 0; i < vectors.length; i++) {
      const { uniform, values } = vectors[i];
      if (uniform.takes(values)) gl.uniform4fv(uniform.location, uniform.held);
    }
    for (let i = 0; i < samplers.length; i++) {
      effect.setTexture(samplers[i].name, samplers[i].texture);
    }
  }

  private wire(effect: Effect): void {
    const view = Uniform.of(effect, 'viewProjection', MATRIX_FLOATS);
    this.wiring = view && {
      view,
      world: Uniform.of(effect, 'world', MATRIX_FLOATS),
      eye: effect.getUniform('cameraPosition'),
      vectors: [...this.vectors].flatMap(([name, values]) => {
        const uniform = Uniform.of(effect, name, values.length);
        return uniform ? [{ uniform, values }] : [];
      }),
    };
  }
}
