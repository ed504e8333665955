import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { ModelData } from '../../control/formats/cars/model-data';
import type { Picture } from '../../control/session/picture';
import { NOBODY, type MatchEvent } from '../../model/events';
import type { Lighting } from '../shading/lighting';
import { ShadedModel, type ShadingOptions } from '../shading/shaded-model';
import bulbSource from './bulb.glsl';
import { CRUMBLE_SHADING, Crumbling } from './crumbling';
import { DECK_SHAPE_GLSL, MODELLED_RADIUS } from './deck-shape';
import deckFragmentSource from './deck.fragment.glsl';
import deckVertexSource from './deck.vertex.glsl';
import hexagonSource from './hexagon.glsl';
import { footprintOf, OBSTACLE_SHADING, Obstacles } from './obstacles';
import rimSource from './rim.vertex.glsl';

const SIDES = 6;
const HEXAGON = DECK_SHAPE_GLSL + hexagonSource;
/** Objects that follow the edge, in the order of rim.vertex.glsl's tags. Others stand still. */
const MOVING_OBJECTS = ['rim', 'lamps', 'bunting', 'corner', 'beacon', 'flag', 'belly', 'truss'];
const DRAWN_APART = /^(deck|shard|obstacle.*)$/;

/** The `edge` and `clock` uniforms of hexagon.glsl. */
export type PlatformUniforms = Record<'edge' | 'clock', number[]>;

export function createPlatformUniforms(): PlatformUniforms {
  return { edge: [MODELLED_RADIUS, MODELLED_RADIUS, 0, 0], clock: [0, 0, 1, 0] };
}

/** One arena's deck, rim, supports and obstacles. */
export class Platform {
  private constructor(
    private readonly models: ShadedModel[],
    private readonly crumbling: Crumbling,
    private readonly obstacles: Obstacles | undefined,
  ) {}

  /** It stays hidden until `show`. */
  static async create(
    scene: Scene,
    lighting: Lighting,
    model: ModelData,
    uniforms: PlatformUniforms,
  ): Promise<Platform> {
    const models: ShadedModel[] = [];
    const add = async (options: ShadingOptions): Promise<ShadedModel> => {
      const shaded = await ShadedModel.create(scene, lighting, model, options);
      shaded.mesh.setEnabled(false);
      shaded.mesh.freezeWorldMatrix();
      models.push(shaded);
      return shaded;
    };
    await add({
      name: 'deck',
      objects: (name) => name === 'deck',
      deform: HEXAGON + deckVertexSource,
      decorate: HEXAGON + deckFragmentSource,
      uniforms,
    });
    // Obstacles share the rim's shader, so an arena that has them needs nothing compiled.
    const fittings = { deform: HEXAGON + rimSource, decorate: bulbSource, uniforms };
    const rim = await add({
      ...fittings,
      name: 'rim and supports',
      objects: (name) => !DRAWN_APART.test(name),
      instances: SIDES,
      tag: (name) => MOVING_OBJECTS.indexOf(name) + 1,
    });
    for (let side = 0; side < SIDES; side++) {
      Matrix.RotationY((side / SIDES) * 2 * Math.PI).copyToArray(rim.matrices, side * 16);
    }
    rim.showInstances(SIDES);

    const crumbling = new Crumbling(await add(CRUMBLE_SHADING));
    const footprint = footprintOf(model);
    const obstacles =
      footprint && new Obstacles(await add({ ...fittings, ...OBSTACLE_SHADING }), footprint);
    return new Platform(models, crumbling, obstacles);
  }

  show(): void {
    for (const { mesh } of this.models) mesh.setEnabled(true);
  }

  draw(picture: Picture, flashes: boolean): void {
    this.crumbling.draw(picture);
    this.obstacles?.draw(picture, flashes);
  }

  react(event: MatchEvent, seconds: number): void {
    if (event.type === 'crumble') this.crumbling.start(event, seconds);
    if (event.type === 'hit' && event.other === NOBODY) this.obstacles?.strike(event, seconds);
  }

  dispose(): void {
    for (const model of this.models) model.dispose();
  }
}
