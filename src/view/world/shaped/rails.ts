import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { ModelData, Rgb } from '../../../control/formats/cars/model-data';
import type { Picture } from '../../../control/session/picture';
import { isRailStanding } from '../../../model/arenas';
import { NOBODY, type MatchEvent } from '../../../model/events';
import type { ArenaLayout, Rail } from '../../../model/layout/layout';
import { segmentDistance } from '../../../model/layout/polygons';
import { linearColour } from '../../shading/colour';
import type { ShadedModel } from '../../shading/shaded-model';
import { SECTION_METRES } from '../deck-shape';
import { BULB_GLSL, PLATFORM_GLSL, type AddModel, type Fitting } from '../fittings';
import railSource from './rail.vertex.glsl';

/** As many as rail.vertex.glsl has room for. */
const MOST_PIECES = 16;
const STRUCK_METRES = 0.6;
/** A longer step of the clock is a jump in a replay, across which nothing is seen to happen. */
const LONGEST_STEP_SECONDS = 0.5;
/** By now a section has fallen out of sight, or come to rest. */
const SETTLED_SECONDS = 3;
const PLANKS = {
  sound: linearColour('#ecdcc0'),
  damaged: linearColour('#ffa820'),
  failing: linearColour('#f02818'),
};

/** The fence, whose sections break, and the boards, whose sections do not. */
export async function addRails(
  { rails }: ArenaLayout,
  model: ModelData,
  add: AddModel,
): Promise<Fitting[]> {
  const fittings: Fitting[] = [];
  for (const kind of ['fence', 'boards']) {
    const sections = [...rails.keys()].filter((i) => rails[i].hits > 0 === (kind === 'fence'));
    if (sections.length === 0) continue;
    const objects = (name: string): boolean => name.split(' ')[0] === kind;
    const names = [...new Set(model.meshes.map(({ name }) => name).filter(objects))];
    const pieces = Array.from({ length: MOST_PIECES }, (_, i) => pivotOf(model, names[i])).flat();
    const shaded = await add({
      name: kind,
      objects,
      instances: sections.length,
      instanceAttributes: ['wear', 'ages'],
      tag: (name) => names.indexOf(name) % MOST_PIECES,
      deform: PLATFORM_GLSL + railSource,
      decorate: BULB_GLSL,
      uniforms: { pieces },
    });
    fittings.push(new Rails(shaded, rails, sections));
  }
  return fittings;
}

/** The middle of an object, and 1 if it lies along the rail and so stretches with it. */
function pivotOf({ meshes }: ModelData, object: string | undefined): number[] {
  const positions = meshes.flatMap((mesh) => (mesh.name === object ? [...mesh.positions] : []));
  if (positions.length === 0) return [0, 0, 0, 0];
  const axes = [0, 1, 2].map((axis) => positions.filter((_, at) => at % 3 === axis));
  const [least, most] = [Math.min, Math.max].map((pick) =>
    axes.map((axis) => axis.reduce((a, b) => pick(a, b))),
  );
  const liesAlong = most[2] - least[2] > most[1] - least[1];
  return [...least.map((low, axis) => (low + most[axis]) / 2), Number(liesAlong)];
}

function plankColour({ hits }: Rail, taken: number): Rgb {
  if (taken === 0) return PLANKS.sound;
  return taken >= hits - 1 ? PLANKS.failing : PLANKS.damaged;
}

/** Sections that shudder when struck, sag with damage, fly apart, and grow back. */
class Rails implements Fitting {
  private readonly standing: boolean[];
  private readonly changedSeconds: Float64Array;
  private readonly struckSeconds: Float64Array;
  private seconds = NaN;

  constructor(
    private readonly model: ShadedModel,
    private readonly rails: readonly Rail[],
    /** Its own, by their places in `rails`. */
    private readonly sections: number[],
  ) {
    this.standing = sections.map(() => true);
    this.changedSeconds = new Float64Array(sections.length);
    this.struckSeconds = new Float64Array(sections.length);
    sections.forEach((section, i) => {
      const { x, z, axisX, axisZ, halfLength } = rails[section];
      // Its x points away from the centre.
      const heading = Math.atan2(axisX, axisZ) + (axisZ * x - axisX * z < 0 ? Math.PI : 0);
      Matrix.RotationY(heading)
        .setTranslationFromFloats(x, 0, z)
        .copyToArray(model.matrices, i * 16);
      model.instanceData.wear[i * 4] = (2 * halfLength) / SECTION_METRES;
      model.instanceData.wear[i * 4 + 3] = section;
    });
  }

  react(event: MatchEvent, seconds: number): void {
    if (event.type !== 'hit' || event.other !== NOBODY) return;
    for (let i = 0; i < this.sections.length; i++) {
      const metres = segmentDistance(this.rails[this.sections[i]], event.x, event.z);
      if (metres < STRUCK_METRES) this.struckSeconds[i] = seconds;
    }
  }

  draw({ arena, seconds }: Picture): void {
    const { model, standing, changedSeconds, struckSeconds } = this;
    const { wear, ages } = model.instanceData;
    const hasJumped = !(Math.abs(seconds - this.seconds) < LONGEST_STEP_SECONDS);
    this.seconds = seconds;
    for (let i = 0; i < standing.length; i++) {
      const section = this.sections[i];
      const rail = this.rails[section];
      const taken = arena.rails[section];
      const stands = isRailStanding(arena, section);
      if (stands !== standing[i]) changedSeconds[i] = seconds;
      if (hasJumped) changedSeconds[i] = struckSeconds[i] = -Infinity;
      standing[i] = stands;
      wear[i * 4 + 1] = taken > 0 ? Math.min(taken / Math.max(rail.hits - 1, 1), 1) : 0;
      wear[i * 4 + 2] = rail.hits > 0 && taken >= rail.hits ? 1 : 0;
      ages[i * 4] = Math.min(Math.max(seconds - changedSeconds[i], 0), SETTLED_SECONDS);
      ages[i * 4 + 1] = Math.min(Math.abs(seconds - struckSeconds[i]), SETTLED_SECONDS);
      ages[i * 4 + 2] = stands ? 1 : 0;
      model.setPaint(i, plankColour(rail, taken), taken > 0 ? 0.15 : 0);
    }
    model.showInstances(standing.length);
  }
}
