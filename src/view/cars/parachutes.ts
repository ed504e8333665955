import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { ModelData } from '../../control/formats/cars/model-data';
import { PAINTS } from '../../control/session/paints';
import type { Picture } from '../../control/session/picture';
import type { Entrant } from '../../control/session/seats';
import { shareOf } from '../../model/arithmetic';
import { MAX_CARS } from '../../model/setup';
import { Expression, panic, rest } from '../cast/acting';
import type { Heads } from '../cast/heads';
import { drawOverSmoke } from '../effects/over-smoke';
import { linearColour } from '../shading/colour';
import type { Lighting } from '../shading/lighting';
import { ShadedModel } from '../shading/shaded-model';
import { PARACHUTIST_NECK } from './car-space';
import { BAIL_OUT_SECONDS, Fling, MOST_PARACHUTES } from './fling';

const LINEAR_PAINTS = PAINTS.map((paint) => linearColour(paint));
/** It is over before the driver's car can land again, since there is only one head. */
const FLOAT = { seconds: 2.1, shrinkSeconds: 0.3, calmsAfter: 0.9 };
/** The canopy snaps open, a little too wide at first. */
const OPENING = { rate: 13, decay: 7 };
const SWAY = { radians: 0.24, rate: 3.6 };
/** It leans back from the eye, so that from above the canopy does not hide its driver. */
const LEAN = 0.3;

const scale = new Vector3();
const rotation = new Quaternion();
const position = new Vector3();
const matrix = new Matrix();
const face = new Expression();

/** The drivers of flung cars, who are still floating down when their cars have gone. */
export class Parachutes {
  private readonly jumps = Array.from({ length: MAX_CARS }, () => ({
    fling: new Fling(),
    fellSeconds: -Infinity,
  }));

  static async load(scene: Scene, lighting: Lighting, data: ModelData): Promise<Parachutes> {
    const model = await ShadedModel.create(scene, lighting, data, {
      name: 'parachutes',
      instances: MOST_PARACHUTES,
    });
    drawOverSmoke(model.mesh);
    return new Parachutes(scene, model);
  }

  private constructor(
    private readonly scene: Scene,
    private readonly model: ShadedModel,
  ) {}

  clear(): void {
    for (const jump of this.jumps) jump.fellSeconds = -Infinity;
    this.model.showInstances(0);
  }

  /** How long ago a driver's latest float ended. It is negative from the fall until then. */
  sinceFloat(id: number, seconds: number): number {
    return seconds - this.jumps[id].fellSeconds - BAIL_OUT_SECONDS - FLOAT.seconds;
  }

  draw({ cars, arena, seconds }: Picture, lineup: readonly Entrant[], heads: Heads): void {
    let count = 0;
    for (let id = 0; id < cars.length && id < lineup.length; id++) {
      const jump = this.jumps[id];
      if (cars[id].phase === 'falling') {
        jump.fling.follow(cars[id], arena);
        jump.fellSeconds = seconds - cars[id].phaseSeconds;
      } else if (cars[id].phase === 'driving' && this.sinceFloat(id, seconds) < 0) {
        // A new round has begun, or a replay has wound back.
        jump.fellSeconds = -Infinity;
      }
      const age = seconds - jump.fellSeconds - BAIL_OUT_SECONDS;
      if (age < 0 || age >= FLOAT.seconds || count === MOST_PARACHUTES) continue;
      this.placement(jump.fling, age).copyToArray(this.model.matrices, 16 * count);
      rest(face, 0);
      panic(face, shareOf(age, FLOAT.calmsAfter, 0), 0);
      heads.addToNeck(id, face, PARACHUTIST_NECK, matrix);
      this.model.setPaint(count++, LINEAR_PAINTS[lineup[id].paint]);
    }
    this.model.showInstances(count);
  }

  private placement(fling: Fling, age: number): Matrix {
    const eye = this.scene.activeCamera?.globalPosition ?? Vector3.ZeroReadOnly;
    const open = 1 - 0.85 * Math.exp(-OPENING.decay * age) * Math.cos(OPENING.rate * age);
    const size = shareOf(age, FLOAT.seconds, FLOAT.seconds - FLOAT.shrinkSeconds);
    fling.driverAt(age, position);
    scale.set(size * open, size * (0.5 + 0.5 * open), size * open);
    const facingEye = Math.atan2(eye.x - position.x, eye.z - position.z);
    const sway = SWAY.radians * Math.sin(SWAY.rate * age);
    Quaternion.RotationYawPitchRollToRef(facingEye, -LEAN, sway, rotation);
    return Matrix.ComposeToRef(scale, rotation, position, matrix);
  }
}
