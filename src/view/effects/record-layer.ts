import { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { compileShaders } from '../shading/compile';
import { LeanMaterial } from '../shading/lean-material';
import { whilePending } from '../shading/pending';
import { uploadFloats } from '../shading/upload';
import { drawOverSmoke } from './over-smoke';
import { FLOATS_PER_RECORD, RECORD_ATTRIBUTES, RECORDS_PER_PAGE, RecordPool } from './record-pool';
import recordsSource from './records.glsl';

/** See-through layers write no depth, so each covers those before it. */
const DRAW_ORDER = [
  'tracks',
  'sports',
  'shadows',
  'smoke',
  'prizes',
  'sparks',
  'pointer',
  'ghost',
  'signs',
  'names',
  'objective',
] as const;
const FLOATS_PER_PAGE = RECORDS_PER_PAGE * FLOATS_PER_RECORD;
/** Pulls marks toward the eye in the depth buffer, clear of the deck that they lie on. */
const DEPTH_OFFSET = -2;

export type LayerName = (typeof DRAW_ORDER)[number];

/** Unlit squares whose shaders draw each kind of record, in premultiplied screen colours. */
export interface QuadStyle {
  kinds: Record<string, number>;
  vertexSource: string;
  fragmentSource: string;
  /** vec4s. Write into the arrays at any time. */
  uniforms?: Record<string, number[]>;
  textures?: Record<string, BaseTexture>;
  /** Draws only the parts that something nearer hides. */
  hiddenParts?: boolean;
}

/** Numbers for a shader, under the same names. */
export function glslConstants(constants: Record<string, number>): string {
  return Object.entries(constants)
    .map(([name, value]) => `const float ${name} = ${value.toFixed(4)};\n`)
    .join('');
}

/** A pool of records, drawn in one call as instances of a mesh. */
export class RecordLayer extends RecordPool {
  private readonly buffer: Buffer;
  private readonly pages: Float32Array[];

  static async ofQuads(
    scene: Scene,
    name: LayerName,
    capacity: number,
    style: QuadStyle,
  ): Promise<RecordLayer> {
    const clock = [0, 0, 0, 0];
    const mesh = new Mesh(`car ${name}`, scene);
    mesh.setVerticesData('position', [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
    mesh.setIndices([0, 1, 2, 0, 2, 3]);
    mesh.material = quadMaterial(mesh, { ...style, uniforms: { ...style.uniforms, clock } });
    const layer = new RecordLayer(mesh, name, capacity, clock);
    await whilePending(scene, compileShaders(mesh));
    return layer;
  }

  /** `clock` is the uniform of that name in the mesh's material. */
  constructor(
    private readonly mesh: Mesh,
    name: LayerName,
    capacity: number,
    private readonly clock: number[],
  ) {
    super(capacity);
    this.pages = Array.from(this.changedPages, (_, page) =>
      this.data.subarray(page * FLOATS_PER_PAGE, (page + 1) * FLOATS_PER_PAGE),
    );
    this.buffer = new Buffer(mesh.getEngine(), this.data, true, FLOATS_PER_RECORD, false, true);
    RECORD_ATTRIBUTES.forEach((attribute, index) => {
      mesh.setVerticesBuffer(this.buffer.createVertexBuffer(attribute, index * 4, 4));
    });
    mesh.forcedInstanceCount = capacity;
    mesh.alphaIndex = DRAW_ORDER.indexOf(name);
    if (mesh.alphaIndex > DRAW_ORDER.indexOf('smoke')) drawOverSmoke(mesh);
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.isPickable = false;
    mesh.isVisible = false;
    mesh.freezeWorldMatrix();
  }

  /** Uploads the pages that changed, and shows the records as they are at `seconds`. */
  show(seconds: number): void {
    this.advanceTo(seconds);
    this.clock[0] = seconds;
    this.mesh.isVisible = this.count > 0;
    if (this.count === 0) return;
    this.mesh.forcedInstanceCount = this.count;
    for (let page = 0; page < this.pages.length; page++) {
      if (!this.changedPages[page]) continue;
      uploadFloats(this.mesh.getEngine(), this.buffer, this.pages[page]);
      this.changedPages[page] = 0;
    }
  }

  hide(): void {
    this.clear();
    this.mesh.isVisible = false;
  }
}

function quadMaterial(mesh: Mesh, style: QuadStyle): ShaderMaterial {
  const head = `precision highp float;\n${glslConstants(style.kinds)}`;
  const sources = {
    vertexSource: [head, recordsSource, style.vertexSource].join('\n'),
    fragmentSource: [head, style.fragmentSource].join('\n'),
  };
  const material = new LeanMaterial(`${mesh.name} material`, mesh.getScene(), sources, {
    attributes: ['position', ...RECORD_ATTRIBUTES],
    uniforms: ['viewProjection', 'cameraPosition'],
    needAlphaBlending: true,
  });
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  material.backFaceCulling = false;
  material.disableDepthWrite = true;
  material.zOffset = DEPTH_OFFSET;
  if (style.hiddenParts) material.depthFunction = Constants.GREATER;
  for (const [name, values] of Object.entries(style.uniforms ?? {})) {
    material.setArray4(name, values);
  }
  for (const [name, texture] of Object.entries(style.textures ?? {})) {
    material.setTexture(name, texture);
  }
  material.freeze();
  return material;
}
