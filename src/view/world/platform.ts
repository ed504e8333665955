import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { ModelData } from '../../control/formats/cars/model-data';
import type { Picture } from '../../control/session/picture';
import { ARENAS } from '../../model/arenas';
import type { MatchEvent } from '../../model/events';
import type { ArenaId } from '../../model/setup';
import type { Lighting } from '../shading/lighting';
import { ShadedModel } from '../shading/shaded-model';
import { Crumbling } from './crumbling';
import paintSource from './deck-paint.glsl';
import { isPlainHexagon, MODELLED_RADIUS } from './deck-shape';
import deckFragmentSource from './deck.fragment.glsl';
import deckVertexSource from './deck.vertex.glsl';
import { BULB_GLSL, PLATFORM_GLSL, type AddModel, type Fitting } from './fittings';
import { footprintOf, OBSTACLE_SHADING, Obstacles } from './obstacles';
import rimSource from './rim.vertex.glsl';

const SIDES = 6;
/** Objects that follow the edge, in the order of rim.vertex.glsl's tags. Others stand still. */
const MOVING_OBJECTS = ['rim', 'lamps', 'bunting', 'corner', 'beacon', 'flag', 'belly', 'truss'];
const DRAWN_APART = /^(deck|shard|tile|pillar|(obstacle|fence|boards).*)$/;
/** Obstacles share the rim's shader, so an arena that has them needs nothing compiled. */
const RIM_SHADERS = { deform: PLATFORM_GLSL + rimSource, decorate: BULB_GLSL };

const isStructure = (name: string): boolean => !DRAWN_APART.test(name);

/** The `edge` and `clock` uniforms of hexagon.glsl. */
export type PlatformUniforms = Record<'edge' | 'clock', number[]>;

export function createPlatformUniforms(): PlatformUniforms {
  return { edge: [MODELLED_RADIUS, MODELLED_RADIUS, 0, 0], clock: [0, 0, 1, 0] };
}

/** One arena's deck, rim, supports, rails and obstacles. */
export class Platform {
  private readonly models: ShadedModel[] = [];
  private readonly fittings: Fitting[] = [];

  private constructor(private readonly id: ArenaId) {}

  /** It stays hidden until `show`. */
  static async create(
    scene: Scene,
    lighting: Lighting,
    id: ArenaId,
    model: ModelData,
    uniforms: PlatformUniforms,
  ): Promise<Platform> {
    const platform = new Platform(id);
    const add: AddModel = async (options) => {
      const shaded = await ShadedModel.create(scene, lighting, model, {
        ...options,
        uniforms: { ...uniforms, ...options.uniforms },
      });
      shaded.mesh.setEnabled(false);
      shaded.mesh.freezeWorldMatrix();
      platform.models.push(shaded);
      return shaded;
    };
    try {
      await platform.build(scene, model, add);
    } catch (error) {
      platform.dispose();
      throw error;
    }
    return platform;
  }

  show(strata: Texture): void {
    for (const { mesh } of this.models) mesh.setEnabled(true);
    for (const fitting of this.fittings) fitting.show?.(strata);
  }

  draw(picture: Picture, flashes: boolean): void {
    // For a frame, the picture may still be of the arena before.
    if (picture.arena.id !== this.id) return;
    for (let i = 0; i < this.fittings.length; i++) this.fittings[i].draw?.(picture, flashes);
  }

  react(event: MatchEvent, seconds: number): void {
    for (let i = 0; i < this.fittings.length; i++) this.fittings[i].react?.(event, seconds);
  }

  dispose(): void {
    for (const model of this.models) model.dispose();
  }

  private async build(scene: Scene, model: ModelData, add: AddModel): Promise<void> {
    const { id, fittings } = this;
    const layout = ARENAS[id];
    if (isPlainHexagon(layout)) {
      await addHexagon(add);
    } else {
      const { addShapedDeck } = await import(/* webpackChunkName: "shaped" */ './shaped/deck');
      fittings.push(...(await addShapedDeck(scene, id, add, isStructure)));
    }
    fittings.push(await Crumbling.create(id, add));
    if (layout.rails.length > 0) {
      const { addRails } = await import(/* webpackChunkName: "shaped" */ './shaped/rails');
      fittings.push(...(await addRails(layout, model, add)));
    }
    const footprint = footprintOf(model);
    if (!footprint) return;
    const shading = { ...RIM_SHADERS, ...OBSTACLE_SHADING, instances: layout.obstacles.length };
    fittings.push(new Obstacles(await add(shading), footprint, shading.instances));
  }
}

async function addHexagon(add: AddModel): Promise<void> {
  await add({
    name: 'deck',
    objects: (name) => name === 'deck',
    deform: PLATFORM_GLSL + deckVertexSource,
    decorate: PLATFORM_GLSL + paintSource + deckFragmentSource,
  });
  const rim = await add({
    ...RIM_SHADERS,
    name: 'rim and supports',
    objects: isStructure,
    instances: SIDES,
    tag: (name) => MOVING_OBJECTS.indexOf(name) + 1,
  });
  for (let side = 0; side < SIDES; side++) {
    Matrix.RotationY((side / SIDES) * 2 * Math.PI).copyToArray(rim.matrices, side * 16);
  }
  rim.showInstances(SIDES);
}
