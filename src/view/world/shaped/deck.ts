import type { Scene } from '@babylonjs/core/scene.js';
import { ARENAS } from '../../../model/arenas';
import type { ArenaId } from '../../../model/setup';
import { inTurns } from '../../shading/turns';
import { AMBIENCES } from '../ambiences';
import bulbLightSource from '../bulb-light.glsl';
import { ROCK_UNIFORMS } from '../canyon';
import { chartOf } from '../chart';
import chartSource from '../chart.glsl';
import { standsOnFrame } from '../deck-shape';
import { PLATFORM_GLSL, type AddModel, type Fitting } from '../fittings';
import paintSource from '../deck-paint.glsl';
import rockSource from '../rock.fragment.glsl';
import { Charting } from './charting';
import floorFragmentSource from './floor.fragment.glsl';
import floorVertexSource from './floor.vertex.glsl';
import pillarSource from './pillar.vertex.glsl';
import structureFragmentSource from './structure.fragment.glsl';
import structureVertexSource from './structure.vertex.glsl';
import { Tiles } from './tiles';

/** In the order of structure.vertex.glsl's kinds. Any other object is cut off and no more. */
const KINDS = ['lamps', 'bunting', 'cut', 'post', 'flag'];

/** An object's kind times 100, plus the number in its name. */
function tagOf(object: string): number {
  const [kind, number] = object.split(' ');
  return 100 * (KINDS.indexOf(kind) + 1) + (Number(number) || 0);
}

/** A deck of any outline. The hexagon that closes in cuts through it, and gives the cut a rim. */
export async function addShapedDeck(
  scene: Scene,
  id: ArenaId,
  add: AddModel,
  isStructure: (object: string) => boolean,
): Promise<Fitting[]> {
  const layout = ARENAS[id];
  const chart = chartOf(scene);
  const charting = new Charting(scene, id);
  await inTurns(charting.surveying());
  const fittings: Fitting[] = [charting];
  const uniforms = { plan: [layout.fullRadius, layout.tileWidth, 0, 0] };
  // The fixed deck is one instance, so that it shares the tiles' shader.
  const floor = (object: string, instances: number): ReturnType<AddModel> =>
    add({
      name: object,
      objects: (name) => name === object,
      instances,
      instanceAttributes: ['home'],
      deform: floorVertexSource,
      decorate: PLATFORM_GLSL + paintSource + floorFragmentSource,
      uniforms,
    });
  (await floor('deck', 1)).showInstances(1);
  if (layout.tiles.length > 0) {
    fittings.push(new Tiles(await floor('tile', layout.tiles.length), layout));
  }

  const structure = await add({
    name: 'rim and supports',
    objects: isStructure,
    tag: tagOf,
    deform: PLATFORM_GLSL + structureVertexSource,
    decorate: PLATFORM_GLSL + chartSource + bulbLightSource + structureFragmentSource,
    uniforms,
    samplers: ['chart'],
  });
  structure.setSampler('chart', chart);
  if (standsOnFrame(layout)) return fittings;

  const pillars = await add({
    name: 'pillars',
    objects: (name) => name === 'pillar',
    deform: PLATFORM_GLSL + pillarSource,
    decorate: rockSource,
    uniforms: { ...ROCK_UNIFORMS, airGlow: [...AMBIENCES[layout.theme.sky].airGlow, 0] },
    samplers: ['strata'],
  });
  return [...fittings, { show: (strata) => pillars.setSampler('strata', strata) }];
}
