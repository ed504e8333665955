import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets } from '../../control/formats/cars/model-data';
import type { Lighting } from '../shading/lighting';
import { ShadedModel } from '../shading/shaded-model';
import { RecordLayer } from './record-layer';
import { RECORD_ATTRIBUTES } from './record-pool';
import recordsSource from './records.glsl';
import decorate from './smoke.decorate.glsl';
import deformSource from './smoke.deform.glsl';

export async function loadSmoke(
  scene: Scene,
  assets: Assets,
  lighting: Lighting,
  capacity: number,
): Promise<RecordLayer> {
  const clock = [0, 0, 0, 0];
  const { mesh } = await ShadedModel.create(scene, lighting, await assets.model('props/puff.obj'), {
    name: 'smoke puffs',
    instances: capacity,
    instanceAttributes: RECORD_ATTRIBUTES,
    uniforms: { clock },
    deform: [recordsSource, deformSource].join('\n'),
    decorate,
  });
  return new RecordLayer(mesh, 'smoke', capacity, clock);
}
