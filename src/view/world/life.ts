import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets } from '../../control/formats/cars/model-data';
import type { Lighting } from '../shading/lighting';
import { ShadedModel } from '../shading/shaded-model';
import lifeSource from './life.vertex.glsl';

/** In the order of life.vertex.glsl's kinds. */
const KINDS = ['balloon', 'bird', 'mote'];

/** Balloons, birds and dust in one draw call, all moved by the vertex shader. */
export async function loadLife(
  scene: Scene,
  assets: Assets,
  lighting: Lighting,
  uniforms: Record<'clock' | 'motes', number[]>,
): Promise<ShadedModel> {
  const life = await ShadedModel.create(scene, lighting, await assets.model('world/life.obj'), {
    name: 'balloons, birds and dust',
    tag: (object) => {
      const [kind, number] = object.split(' ');
      return 100 * KINDS.indexOf(kind) + (Number(number) || 0);
    },
    deform: lifeSource,
    uniforms,
  });
  life.mesh.freezeWorldMatrix();
  return life;
}
