import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets } from '../../control/formats/cars/model-data';
import { length } from '../../model/arithmetic';
import { PICKUP_KINDS } from '../../model/setup';
import type { Pickup } from '../../model/state';
import type { Lighting } from '../shading/lighting';
import { ShadedModel } from '../shading/shaded-model';

const MOST_OF_A_KIND = 4;
const HOVER_METRES = 1.45;
const BOB_METRES = 0.14;
const SIZE = 1.15;
const RADIANS_PER_SECOND = 2.2;
/** They face the eye and only rock, since a flat shape says nothing edge-on. */
const ROCK = { yaw: 0.55, roll: 0.12 };
/** They lean back most of the way toward an eye above them. */
const LEAN_SHARE = 0.75;

const scale = new Vector3();
const rotation = new Quaternion();
const position = new Vector3();
const matrix = new Matrix();

/** The pick-ups that wait on the deck, hovering and rocking. */
export class PickupModels {
  static async load(scene: Scene, assets: Assets, lighting: Lighting): Promise<PickupModels> {
    const data = await assets.model('props/pickups.obj');
    const models = PICKUP_KINDS.map((kind) =>
      ShadedModel.create(scene, lighting, data, {
        name: `${kind} pick-ups`,
        objects: (name) => name === kind,
        instances: MOST_OF_A_KIND,
      }),
    );
    return new PickupModels(scene, await Promise.all(models));
  }

  private constructor(
    private readonly scene: Scene,
    private readonly models: ShadedModel[],
  ) {}

  draw(pickups: readonly Pickup[], seconds: number): void {
    for (let kind = 0; kind < PICKUP_KINDS.length; kind++) {
      const model = this.models[kind];
      let count = 0;
      for (let index = 0; index < pickups.length && count < MOST_OF_A_KIND; index++) {
        if (pickups[index].kind !== PICKUP_KINDS[kind]) continue;
        this.placement(pickups[index], seconds).copyToArray(model.matrices, 16 * count++);
      }
      model.showInstances(count);
    }
  }

  private placement({ x, z }: Pickup, seconds: number): Matrix {
    const eye = this.scene.activeCamera?.globalPosition ?? Vector3.ZeroReadOnly;
    const turn = seconds * RADIANS_PER_SECOND + x;
    const facingEye = Math.atan2(eye.x - x, eye.z - z);
    const yaw = facingEye + ROCK.yaw * Math.sin(turn);
    const lean = -Math.atan2(eye.y - HOVER_METRES, length(eye.x - x, eye.z - z));
    Quaternion.RotationYawPitchRollToRef(
      yaw,
      LEAN_SHARE * lean,
      ROCK.roll * Math.cos(turn),
      rotation,
    );
    position.set(x, HOVER_METRES + BOB_METRES * Math.sin(1.5 * turn), z);
    return Matrix.ComposeToRef(scale.setAll(SIZE), rotation, position, matrix);
  }
}
