import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { LeanMaterial } from '../shading/lean-material';
import cardSource from './card.vertex.glsl';

const OVER_THE_WORLD = 2;
/** Later ones cover earlier ones. */
const ORDER = ['veil', 'dashboard', 'panel', 'reticle'] as const;

export interface Card {
  mesh: Mesh;
  material: ShaderMaterial;
}

/** A unit square that is drawn over the world, whatever stands in front of it. */
export function createCard(
  name: (typeof ORDER)[number],
  parent: TransformNode,
  fragmentSource: string,
  uniforms: Record<string, number[]> = {},
  vertexSource = cardSource,
): Card {
  const scene = parent.getScene();
  const options = {
    attributes: ['position'],
    uniforms: ['world', 'viewProjection'],
    needAlphaBlending: true,
  };
  const material = new LeanMaterial(
    `VR ${name} material`,
    scene,
    { vertexSource, fragmentSource },
    options,
  );
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  material.depthFunction = Constants.ALWAYS;
  material.disableDepthWrite = true;
  for (const [uniform, values] of Object.entries(uniforms)) material.setArray4(uniform, values);
  material.freeze();

  const mesh = CreatePlane(`VR ${name}`, { size: 1 }, scene);
  mesh.parent = parent;
  mesh.material = material;
  mesh.isPickable = false;
  mesh.renderingGroupId = OVER_THE_WORLD;
  mesh.alphaIndex = ORDER.indexOf(name);
  scene.setRenderingAutoClearDepthStencil(OVER_THE_WORLD, false);
  return { mesh, material };
}
