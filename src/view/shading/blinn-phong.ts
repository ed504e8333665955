import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { FLOATS_PER_VERTEX, type Batch } from './batches';
import fragmentSource from './blinn-phong.fragment.glsl';
import vertexSource from './blinn-phong.vertex.glsl';
import type { Lighting } from './lighting';
import { createLitMaterial } from './lit-material';
import mapsSource from './maps.glsl';

const HOOKS = '// HOOKS';

export interface MaterialOptions {
  /** Draws and lights both sides of every face. */
  twoSided?: boolean;
  /** GLSL for `void deform(inout vec3 point, inout vec3 facing, float tag)`, in model space. */
  deform?: string;
  /** GLSL for `void decorate(inout Surface surface)`, which runs before the light. */
  decorate?: string;
  /** The hooks' vec4 (or vec4 array) uniforms. Write into the arrays at any time. */
  uniforms?: Record<string, number[]>;
  /** The names of the hooks' own textures. */
  samplers?: string[];
  /** The `deform` hook's own vec4 attributes, one value an instance. */
  instanceAttributes?: string[];
}

export interface MaterialRecipe extends MaterialOptions {
  name: string;
  batch: Batch;
  textures: Map<string, Texture>;
  instanced: boolean;
}

/** A frozen Blinn-Phong material for one batch of a model. */
export function createBlinnPhong(
  scene: Scene,
  lighting: Lighting,
  recipe: MaterialRecipe,
): ShaderMaterial {
  const { blending } = recipe.batch;
  const textured = Object.values(recipe.batch.maps).some((map) => recipe.textures.has(map.file));
  const switches = {
    TEXTURED: textured,
    TWO_SIDED: recipe.twoSided,
    DEFORM: recipe.deform,
    DECORATE: recipe.decorate,
  };
  const fragmentHooks = [textured ? mapsSource : '', recipe.decorate].join('\n');
  const material = createLitMaterial(scene, lighting, {
    name: recipe.name,
    vertex: vertexSource.replace(HOOKS, recipe.deform ?? ''),
    fragment: fragmentSource.replace(HOOKS, fragmentHooks),
    attributes: [
      ...Object.keys(FLOATS_PER_VERTEX).filter((name) => textured || name !== 'uv'),
      ...(recipe.instanced ? ['paintAndFlash', ...(recipe.instanceAttributes ?? [])] : []),
    ],
    uniforms: recipe.uniforms,
    samplers: recipe.samplers,
    defines: Object.entries(switches).flatMap(([name, on]) => (on ? [name] : [])),
    blended: blending !== 'opaque',
  });
  material.backFaceCulling = !recipe.twoSided;
  material.forceDepthWrite = blending === 'cut-out';
  bindMaps(material, recipe);
  return material;
}

function bindMaps(material: ShaderMaterial, { batch: { maps }, textures }: MaterialRecipe): void {
  for (const [slot, map] of Object.entries(maps)) {
    const texture = textures.get(map.file);
    if (!texture) continue;
    material.setDefine(`${slot.toUpperCase()}_MAP`, true);
    material.setTexture(`${slot}Map`, texture);
    material.setArray4(`${slot}Placement`, [...map.scale, ...map.offset]);
    if (slot === 'bump') {
      const { width, height } = texture.getSize();
      material.setArray4('bumpTexelAndStrength', [1 / width, 1 / height, map.bumpStrength, 0]);
    }
  }
  // A picture that serves as both colour and opacity keeps the opacity in its alpha.
  if (maps.opacity && maps.opacity.file === maps.diffuse?.file) {
    material.setDefine('OPACITY_IN_ALPHA', true);
  }
}
