import { CubeTexture } from '@babylonjs/core/Materials/Textures/cubeTexture.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets } from '../../control/model-data';
import { batchModel } from '../shading/batches';
import { compileShaders } from '../shading/compile';
import type { Lighting } from '../shading/lighting';
import { createLitMaterial } from '../shading/lit-material';
import gradeSource from './grade.glsl';
import { SKY_EYE_HEIGHT, SKY_FACES, skyFacePath } from './sky-layout';
import fragmentSource from './sky.fragment.glsl';
import vertexSource from './sky.vertex.glsl';

/** Adds the far canyon and the sky: a cube map projected onto the skybox model. */
export async function addSkybox(
  scene: Scene,
  assets: Assets,
  lighting: Lighting,
  grade: number[],
): Promise<void> {
  const [model, cubeMap] = await Promise.all([
    assets.model('world/skybox.obj'),
    loadCubeMap(scene, assets),
  ]);
  const material = createLitMaterial(scene, lighting, {
    name: 'skybox material',
    vertex: vertexSource,
    fragment: gradeSource + fragmentSource,
    attributes: ['position'],
    uniforms: { grade, skyEye: [0, SKY_EYE_HEIGHT, 0, 0] },
  });
  material.setTexture('cubeMap', cubeMap);
  // This queue follows the opaque one, so no sky is shaded only to be covered.
  material.options.needAlphaTesting = true;

  const { attributes, indices } = batchModel(model, {});
  const mesh = new Mesh('skybox', scene);
  mesh.setVerticesData('position', attributes.position);
  mesh.setIndices(indices);
  mesh.material = material;
  mesh.isPickable = false;
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.freezeWorldMatrix();
  await compileShaders(mesh);
}

async function loadCubeMap(scene: Scene, assets: Assets): Promise<CubeTexture> {
  const faces = await Promise.all(SKY_FACES.map((face) => assets.bytes(skyFacePath(face))));
  // The addresses stay alive, since Babylon reads them again after a lost WebGL context.
  const files = faces.map((bytes) => URL.createObjectURL(new Blob([bytes])));
  return new Promise((resolve, reject) => {
    const cubeMap: CubeTexture = new CubeTexture('sky', scene, {
      files,
      noMipmap: true,
      onLoad: () => resolve(cubeMap),
      onError: () => reject(new Error(`${skyFacePath('px')} or another face is not a picture`)),
    });
  });
}
