import { MultiMaterial } from '@babylonjs/core/Materials/multiMaterial.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { SubMesh } from '@babylonjs/core/Meshes/subMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { ModelData, Rgb } from '../../control/formats/cars/model-data';
import {
  batchModel,
  FLOATS_PER_VERTEX,
  type Attribute,
  type BatchedModel,
  type BatchOptions,
} from './batches';
import { createBlinnPhong, type MaterialOptions } from './blinn-phong';
import { compileShaders } from './compile';
import { untilGpuIsIdle } from './gpu-idle';
import { InstanceBuffer } from './instance-buffer';
import type { Lighting } from './lighting';
import { loadTextures } from './textures';
import { takeTurn } from './turns';

export interface ShadingOptions extends BatchOptions, MaterialOptions {
  name: string;
}

/** A model as one Blinn-Phong mesh. It owns the mesh, its materials and their textures. */
export class ShadedModel {
  readonly mesh: Mesh;
  /** Sixteen numbers an instance. */
  readonly matrices: Float32Array;
  /** Four numbers an instance under each name in `instanceAttributes`. */
  readonly instanceData: Record<string, Float32Array>;
  private readonly instances: InstanceBuffer | undefined;
  private readonly materials: ShaderMaterial[];

  /** Resolves with shaders compiled. An instanced model shows nothing until `showInstances`. */
  static async create(
    scene: Scene,
    lighting: Lighting,
    model: ModelData,
    options: ShadingOptions,
  ): Promise<ShadedModel> {
    await takeTurn();
    const batched = batchModel(model, options);
    const textures = await loadTextures(scene, model, batched.batches);
    await untilGpuIsIdle(scene);
    await takeTurn();
    const shaded = new ShadedModel(scene, lighting, batched, textures, options);
    try {
      await compileShaders(shaded.mesh);
    } catch (error) {
      shaded.dispose();
      throw error;
    }
    shaded.mesh.isVisible = options.instances === undefined;
    return shaded;
  }

  private constructor(
    scene: Scene,
    lighting: Lighting,
    batched: BatchedModel,
    private readonly textures: Map<string, Texture>,
    options: ShadingOptions,
  ) {
    const instanced = options.instances !== undefined;
    this.materials = batched.batches.map((batch, index) => {
      const name = `${options.name} material ${index + 1}`;
      return createBlinnPhong(scene, lighting, { ...options, name, batch, textures, instanced });
    });
    this.mesh = createMesh(scene, options.name, batched, this.materials);
    const { instances: capacity = 0, instanceAttributes = [] } = options;
    if (instanced) {
      this.instances = new InstanceBuffer(this.mesh, capacity, [
        'paintAndFlash',
        ...instanceAttributes,
      ]);
      this.mesh.freezeWorldMatrix();
    }
    this.matrices = this.instances?.matrices ?? new Float32Array();
    this.instanceData = this.instances?.vectors ?? {};
    for (let instance = 0; instance < capacity; instance++) this.setPaint(instance, [1, 1, 1]);
    this.instances?.upload();
  }

  /** `paint` is linear and colours the material named "paint"; `flash`, 0 to 1, lights it all. */
  setPaint(instance: number, paint: Rgb, flash = 0): void {
    const values = this.instanceData.paintAndFlash;
    values[instance * 4] = paint[0];
    values[instance * 4 + 1] = paint[1];
    values[instance * 4 + 2] = paint[2];
    values[instance * 4 + 3] = flash;
  }

  /** Gives one of the hooks' `samplers` a texture, which stays the caller's to dispose of. */
  setSampler(name: string, texture: BaseTexture): void {
    for (const material of this.materials) material.setTexture(name, texture);
  }

  /** Uploads the instances' matrices and data, and draws the first `count` of them. */
  showInstances(count: number): void {
    // With a count of 0 Babylon would draw the mesh once, uninstanced.
    this.mesh.isVisible = count > 0;
    if (count === 0) return;
    this.mesh.forcedInstanceCount = count;
    this.instances?.upload();
  }

  dispose(): void {
    const { material } = this.mesh;
    this.mesh.dispose();
    this.instances?.dispose();
    if (material instanceof MultiMaterial) material.dispose();
    for (const owned of [...this.materials, ...this.textures.values()]) owned.dispose();
  }
}

function createMesh(
  scene: Scene,
  name: string,
  { attributes, indices, batches }: BatchedModel,
  materials: ShaderMaterial[],
): Mesh {
  const mesh = new Mesh(name, scene);
  mesh.isVisible = false;
  mesh.isPickable = false;
  // Instances and hooks move vertices where Babylon's bounds cannot follow.
  mesh.alwaysSelectAsActiveMesh = true;
  for (const [kind, values] of Object.entries(attributes)) {
    mesh.setVerticesData(kind, values, false, FLOATS_PER_VERTEX[kind as Attribute]);
  }
  mesh.setIndices(indices);
  if (batches.length === 1) {
    mesh.material = materials[0];
    return mesh;
  }

  const material = new MultiMaterial(`${name} materials`, scene);
  material.subMaterials = materials;
  mesh.material = material;
  mesh.releaseSubMeshes();
  batches.forEach(({ firstIndex, indexCount }, index) => {
    SubMesh.CreateFromIndices(index, firstIndex, indexCount, mesh);
  });
  return mesh;
}
