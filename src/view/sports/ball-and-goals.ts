import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { ModelData } from '../../control/formats/cars/model-data';
import { PAINTS, TEAM_PAINTS } from '../../control/session/paints';
import type { BallPicture, Picture } from '../../control/session/picture';
import { length } from '../../model/arithmetic';
import { BALL_RADIUS } from '../../model/bodies';
import type { Goal } from '../../model/state';
import { linearColour } from '../shading/colour';
import type { Lighting } from '../shading/lighting';
import { ShadedModel } from '../shading/shaded-model';
import { GOAL_FRAME } from './goal-frame';

const scale = new Vector3();
const axis = new Vector3();
const rotation = new Quaternion();
const position = new Vector3();
const matrix = new Matrix();

/** The ball, which turns as far as it has rolled, and a frame over each goal in its side's colour. */
export class BallAndGoals {
  private readonly turn = Quaternion.RotationYawPitchRoll(0.4, 0.3, 0);
  private readonly last = { x: 0, z: 0 };

  static async load(scene: Scene, lighting: Lighting, data: ModelData): Promise<BallAndGoals> {
    const create = (name: string, instances: number): Promise<ShadedModel> =>
      ShadedModel.create(scene, lighting, data, {
        name,
        objects: (each) => each === name,
        instances,
      });
    const [ball, frames] = await Promise.all([
      create('ball', 1),
      create('goal', TEAM_PAINTS.length),
    ]);
    TEAM_PAINTS.forEach((paint, side) => frames.setPaint(side, linearColour(PAINTS[paint])));
    return new BallAndGoals(ball, frames);
  }

  private constructor(
    private readonly ball: ShadedModel,
    private readonly frames: ShadedModel,
  ) {}

  draw({ ball, goals }: Picture): void {
    if (ball) this.roll(ball).copyToArray(this.ball.matrices);
    this.ball.showInstances(ball ? 1 : 0);
    for (let side = 0; side < goals.length; side++) {
      placeFrame(goals[side]).copyToArray(this.frames.matrices, 16 * side);
    }
    this.frames.showInstances(goals.length);
  }

  private roll({ x, y, z }: BallPicture): Matrix {
    const { last, turn } = this;
    const metres = length(x - last.x, z - last.z);
    if (metres > 0) {
      Quaternion.RotationAxisToRef(
        axis.set(z - last.z, 0, last.x - x),
        metres / BALL_RADIUS,
        rotation,
      );
      rotation.multiplyToRef(turn, turn).normalize();
    }
    last.x = x;
    last.z = z;
    position.set(x, y + BALL_RADIUS, z);
    return Matrix.ComposeToRef(scale.setAll(BALL_RADIUS), turn, position, matrix);
  }
}

/** It faces the centre spot. */
function placeFrame({ x, z, halfWidth }: Goal): Matrix {
  Quaternion.RotationYawPitchRollToRef(Math.atan2(-x, -z), 0, 0, rotation);
  scale.set(halfWidth / GOAL_FRAME.halfWidth, 1, 1);
  return Matrix.ComposeToRef(scale, rotation, position.set(x, 0, z), matrix);
}
