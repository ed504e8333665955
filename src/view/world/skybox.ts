import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets } from '../../control/formats/cars/model-data';
import { batchModel } from '../shading/batches';
import { compileShaders } from '../shading/compile';
import { drawAsBackdrop } from '../shading/draw-pass';
import type { Lighting } from '../shading/lighting';
import { createLitMaterial } from '../shading/lit-material';
import { SKY_EYE_HEIGHT } from './scenery-layout';
import fragmentSource from './sky.fragment.glsl';
import vertexSource from './sky.vertex.glsl';

/** Adds the far canyon and the sky: a model onto which the material projects its `cubeMap`. */
export async function addSkybox(
  scene: Scene,
  assets: Assets,
  lighting: Lighting,
): Promise<ShaderMaterial> {
  const model = await assets.model('world/skybox.obj');
  const material = createLitMaterial(scene, lighting, {
    name: 'skybox material',
    vertex: vertexSource,
    fragment: fragmentSource,
    attributes: ['position'],
    uniforms: { skyEye: [0, SKY_EYE_HEIGHT, 0, 0] },
    samplers: ['cubeMap'],
  });

  const { attributes, indices } = batchModel(model, {});
  const mesh = new Mesh('skybox', scene);
  mesh.setVerticesData('position', attributes.position);
  mesh.setIndices(indices);
  mesh.material = material;
  mesh.isPickable = false;
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.freezeWorldMatrix();
  drawAsBackdrop(mesh, 'sky');
  await compileShaders(mesh);
  return material;
}
