import type { Scene } from '@babylonjs/core/scene.js';
import { RecordLayer } from '../effects/record-layer';
import { PRIZE, PRIZE_CAPACITY, Flourishes } from './flourishes';
import fragmentSource from './prizes.fragment.glsl';
import vertexSource from './prizes.vertex.glsl';

/** Trails and knock-out bursts have a pool of their own, so that they never crowd out sparks. */
export async function loadFlourishes(scene: Scene): Promise<Flourishes<RecordLayer>> {
  const style = { kinds: PRIZE, vertexSource, fragmentSource };
  return new Flourishes(await RecordLayer.ofQuads(scene, 'prizes', PRIZE_CAPACITY, style));
}
