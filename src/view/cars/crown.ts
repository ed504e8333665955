import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { ModelData } from '../../control/formats/cars/model-data';
import { shareOf } from '../../model/arithmetic';
import { NOBODY } from '../../model/events';
import { drawOverSmoke } from '../effects/over-smoke';
import type { Lighting } from '../shading/lighting';
import { ShadedModel } from '../shading/shaded-model';
import type { CarPose } from './car-motion';

/** Within the car. Overhead a seated player would never see it, so theirs rides over the bonnet. */
const PERCHES = {
  helmet: { x: 0, y: 1.7, z: -0.27, size: 1.35 },
  bonnet: { x: 0.42, y: 1, z: 0.9, size: 0.14 },
};
/** It comes down on a new leader from this far above, this many times too large. */
const ARRIVAL = { seconds: 0.35, metres: 1.6, growth: 0.9 };
const RADIANS_PER_SECOND = 1.4;
const TILT = 0.16;

const scale = new Vector3();
const rotation = new Quaternion();
const position = new Vector3();
const matrix = new Matrix();

/** The leader's crown. */
export class Crown {
  private wearer = NOBODY;
  private sinceSeconds = 0;

  static async load(scene: Scene, lighting: Lighting, data: ModelData): Promise<Crown> {
    const options = { name: 'crown', objects: (name: string) => name === 'crown', instances: 1 };
    const model = await ShadedModel.create(scene, lighting, data, options);
    drawOverSmoke(model.mesh);
    return new Crown(model);
  }

  private constructor(private readonly model: ShadedModel) {}

  hide(): void {
    this.wearer = NOBODY;
    this.model.showInstances(0);
  }

  draw(wearer: number, pose: CarPose, seconds: number): void {
    if (wearer !== this.wearer) this.sinceSeconds = seconds;
    this.wearer = wearer;
    const { x, y, z, size } = pose.seated ? PERCHES.bonnet : PERCHES.helmet;
    const toGo = (1 - shareOf(seconds - this.sinceSeconds, 0, ARRIVAL.seconds)) ** 2;
    const sin = Math.sin(pose.heading);
    const cos = Math.cos(pose.heading);
    const right = x + pose.joltX;
    const ahead = z + pose.joltZ;
    position.x = pose.x + right * cos + ahead * sin;
    position.y = pose.y + y * pose.height + size * ARRIVAL.metres * toGo;
    position.z = pose.z - right * sin + ahead * cos;
    scale.setAll(size * (1 + ARRIVAL.growth * toGo));
    Quaternion.RotationYawPitchRollToRef(seconds * RADIANS_PER_SECOND, TILT, 0, rotation);
    Matrix.ComposeToRef(scale, rotation, position, matrix).copyToArray(this.model.matrices);
    this.model.showInstances(1);
  }
}
