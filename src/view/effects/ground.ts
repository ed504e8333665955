import type { Scene } from '@babylonjs/core/scene.js';
import type { Arena } from '../../model/state';
import { DECK_SHAPE_GLSL } from '../world/deck-shape';
import decalSource from './decals.fragment.glsl';
import vertexSource from './decals.vertex.glsl';
import { DECAL } from './record-kinds';
import { RecordLayer, type LayerName } from './record-layer';

const fragmentSource = DECK_SHAPE_GLSL + decalSource;

/** What decals lie on: none of them is drawn beyond its edge or over its hole. */
export class Ground {
  private readonly deck = [0, 0, 0, 0];
  private readonly shadowCast = [0, 0, 0, 0];

  layer(
    scene: Scene,
    name: LayerName,
    capacity: number,
    hiddenParts = false,
  ): Promise<RecordLayer> {
    const uniforms = { deck: this.deck, shadowCast: this.shadowCast };
    const style = { kinds: DECAL, vertexSource, fragmentSource, uniforms, hiddenParts };
    return RecordLayer.ofQuads(scene, name, capacity, style);
  }

  follow(arena: Pick<Arena, 'radius' | 'holeRadius'>): void {
    this.deck[0] = arena.radius;
    this.deck[1] = arena.holeRadius;
  }

  /** Shadows fall away from the sun, this many metres for each metre of height. */
  castShadows(sun: { x: number; z: number }, stretch: number): void {
    const level = Math.sqrt(sun.x * sun.x + sun.z * sun.z) || 1;
    this.shadowCast[0] = (-sun.x / level) * stretch;
    this.shadowCast[1] = (-sun.z / level) * stretch;
  }
}
