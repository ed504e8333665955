import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { Engine } from '@babylonjs/core/Engines/engine.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { LeanMaterial } from './lean-material';

/** What is solid goes from near to far, so that little is shaded only to be covered. */
const SOLID_RANKS = { cars: 0, arena: 1, rock: 2, sky: 3 };
/** What is see-through follows, by rendering group and then by `alphaIndex`. */
const RANKS_PER_GROUP = 100;

const passes = new WeakMap<Scene, DrawPass>();
const backdrops = new WeakMap<AbstractMesh, number>();

/** Has a solid mesh wait until all that can stand in front of it is drawn. */
export function drawAsBackdrop(mesh: AbstractMesh, kind: 'rock' | 'sky'): void {
  backdrops.set(mesh, SOLID_RANKS[kind]);
}

function rankOf(mesh: AbstractMesh, material: LeanMaterial): number {
  const group = mesh.renderingGroupId;
  if (material.options.needAlphaBlending) {
    return RANKS_PER_GROUP * (group + 1) + Math.min(mesh.alphaIndex, RANKS_PER_GROUP - 1);
  }
  return group > 0 ? SOLID_RANKS.cars : (backdrops.get(mesh) ?? SOLID_RANKS.arena);
}

/** The cars mark their pixels, and the first group's smoke and decals keep off those. */
function setStencil(engine: Engine, rank: number): void {
  const keepsOffCars = rank >= RANKS_PER_GROUP && rank < 2 * RANKS_PER_GROUP;
  const test = keepsOffCars ? Constants.EQUAL : Constants.ALWAYS;
  engine.setStencilFunction(test);
  engine.setStencilBackFunction(test);
  engine.setStencilFunctionReference(rank === SOLID_RANKS.cars ? 1 : 0);
}

/**
 * Draws every mesh that has a LeanMaterial, in place of Babylon's own pass. That one weighs each
 * mesh for each eye against dozens of features, and can put cars over smoke only by drawing them last.
 */
export class DrawPass {
  private readonly parts: SubMesh[] = [];
  private readonly ranks: number[] = [];
  private count = 0;
  /** Those left to Babylon, such as the inspector's. */
  private readonly others = { data: [] as AbstractMesh[], length: 0 };

  static install(scene: Scene): void {
    const pass = new DrawPass();
    passes.set(scene, pass);
    scene.getActiveMeshCandidates = () => pass.others;
    scene.onBeforeRenderObservable.add(() => pass.gather(scene.meshes));
    scene.onBeforeDrawPhaseObservable.add(() => pass.draw(scene.getEngine() as Engine));
  }

  /** Draws one camera's view to the canvas. `scene.render` would do, but for its thirty other steps. */
  static drawAlone(scene: Scene, camera: Camera): void {
    const pass = passes.get(scene);
    const engine = scene.getEngine() as Engine;
    scene.incrementRenderId();
    scene.setTransformMatrix(camera.getViewMatrix(), camera.getProjectionMatrix());
    engine.setViewport(camera.viewport);
    engine.clear(scene.clearColor, true, true, true);
    pass?.gather(scene.meshes);
    pass?.draw(engine);
  }

  private gather(meshes: AbstractMesh[]): void {
    const { others } = this;
    this.count = others.length = 0;
    for (let at = 0; at < meshes.length; at++) {
      const mesh = meshes[at];
      if (!mesh.isVisible || !mesh.isEnabled() || !mesh.subMeshes) continue;
      if (!mesh.isWorldMatrixFrozen) mesh.computeWorldMatrix();
      for (let index = 0; index < mesh.subMeshes.length; index++) {
        const part = mesh.subMeshes[index];
        const material = part.getMaterial();
        if (material instanceof LeanMaterial) this.insert(part, rankOf(mesh, material));
        else if (index === 0) others.data[others.length++] = mesh;
      }
    }
  }

  private insert(part: SubMesh, rank: number): void {
    const { parts, ranks } = this;
    let at = this.count++;
    for (; at > 0 && ranks[at - 1] > rank; at--) {
      parts[at] = parts[at - 1];
      ranks[at] = ranks[at - 1];
    }
    parts[at] = part;
    ranks[at] = rank;
  }

  private draw(engine: Engine): void {
    const { parts, ranks } = this;
    engine.setStencilBuffer(true);
    for (let at = 0; at < this.count; at++) {
      if (at === 0 || ranks[at] !== ranks[at - 1]) setStencil(engine, ranks[at]);
      const part = parts[at];
      (part.getMaterial() as LeanMaterial).draw(engine, part.getRenderingMesh(), part);
    }
    engine.setStencilBuffer(false);
    engine.setAlphaMode(Constants.ALPHA_DISABLE);
    engine.setDepthWrite(true);
    engine.setDepthFunction(Constants.LEQUAL);
  }
}
