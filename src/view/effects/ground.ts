import type { Scene } from '@babylonjs/core/scene.js';
import type { Arena } from '../../model/state';
import { chartOf } from '../world/chart';
import chartSource from '../world/chart.glsl';
import { DECK_SHAPE_GLSL, isCharted } from '../world/deck-shape';
import decalSource from './decals.fragment.glsl';
import vertexSource from './decals.vertex.glsl';
import { DECAL } from './record-kinds';
import { RecordLayer, type LayerName } from './record-layer';

const fragmentSource = DECK_SHAPE_GLSL + chartSource + decalSource;

/** What decals lie on: none of them is drawn beyond its edge or over a gap. */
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
    const textures = { chart: chartOf(scene) };
    const style = { kinds: DECAL, vertexSource, fragmentSource, uniforms, textures, hiddenParts };
    return RecordLayer.ofQuads(scene, name, capacity, style);
  }

  /** Without an id it is a bare hexagon. */
  follow(arena: Pick<Arena, 'radius' | 'holeRadius'> & Partial<Arena>): void {
    this.deck[0] = arena.radius;
    this.deck[1] = arena.holeRadius;
    this.deck[2] = arena.id && isCharted(arena.id) ? 1 : 0;
  }

  /** Shadows fall away from the sun, this many metres for each metre of height. */
  castShadows(sun: { x: number; z: number }, stretch: number): void {
    const level = Math.sqrt(sun.x * sun.x + sun.z * sun.z) || 1;
    this.shadowCast[0] = (-sun.x / level) * stretch;
    this.shadowCast[1] = (-sun.z / level) * stretch;
  }
}
