import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Entrant } from '../../control/session/seats';
import type { Assets, ModelData } from '../../control/formats/cars/model-data';
import { PAINTS } from '../../control/session/paints';
import { BODY_IDS, MAX_CARS } from '../../model/setup';
import { drawOverSmoke } from '../effects/over-smoke';
import { glslConstants } from '../effects/record-layer';
import { linearColour } from '../shading/colour';
import type { Lighting } from '../shading/lighting';
import { ShadedModel } from '../shading/shaded-model';
import { FINISHES, loadCarModel, pennantHingeZ, RIG, SHAPES, tagOf, type Shape } from './car-model';
import type { CarPose } from './car-motion';
import { DASH, DIALS, NUMBER_CELLS, STEERING_WHEEL, TRAY_HEIGHT } from './car-space';
import decorate from './car.decorate.glsl';
import deformSource from './car.deform.glsl';
import { ImportedModels } from './imported-models';

const LINEAR_PAINTS = PAINTS.map((paint) => linearColour(paint));
const CHASSIS = SHAPES.indexOf('chassis');
const SEAT_VIEW = SHAPES.indexOf('seat-view');
/** A falling car turns about this height. */
const BALANCE_HEIGHT = 0.5;
const ON_TRAY = Matrix.Translation(0, TRAY_HEIGHT, 0);
/** From the seat an imported model would fill the view, so it rides as a mascot on the bonnet. */
const AS_MASCOT = Matrix.Scaling(0.13, 0.13, 0.13).multiply(Matrix.Translation(-0.42, 0.73, 0.84));
/** As the shader reads it from `look.w`. */
const COCKPIT = { occupied: 0, empty: 1, seenFromSeat: 2 };

const WHEEL = {
  WHEEL_Y: STEERING_WHEEL.y,
  WHEEL_Z: STEERING_WHEEL.z,
  WHEEL_TILT: STEERING_WHEEL.tilt,
};
const DIAL = { DIAL_X: DIALS.x, DIAL_Y: DASH.y, DIAL_Z: DASH.z, DIAL_LEAN: DASH.lean };
const deform =
  glslConstants({ ...RIG, ...FINISHES, ...WHEEL, ...DIAL, NUMBER_CELLS }) + deformSource;

/** A mesh, and how many of its instances this frame has filled. */
interface Batch {
  model: ShadedModel;
  count: number;
}

interface Outfit {
  body: number;
  paint: number;
  imported: boolean;
  /** The imported model's batch, once it has loaded. */
  rider?: Batch;
}

/** Draws a line-up of cars in any poses, with one draw call for each shape among them. */
export class CarMeshes {
  private outfits: Outfit[] = [];
  private batches: Batch[] = [];
  /** In the order of `SHAPES`, with gaps for those not yet loaded. */
  private readonly shapes: Batch[] = [];
  private readonly requests = new Map<Shape, Promise<void>>();

  static async load(
    scene: Scene,
    assets: Assets,
    lighting: Lighting,
    name: string,
  ): Promise<CarMeshes> {
    const clock = [0, 0, 0, 0];
    const dials = [0, 0, 0, 0];
    const loadShape = async (shape: Shape): Promise<Batch> => {
      const data = await loadCarModel(assets, shape);
      const model = await ShadedModel.create(scene, lighting, data, {
        name: `${name} ${shape}`,
        instances: MAX_CARS,
        instanceAttributes: ['sway', 'look'],
        uniforms: { clock, dials, hinge: [pennantHingeZ(data), 0, 0, 0] },
        tag: tagOf,
        deform,
        decorate,
      });
      return batchOf(model);
    };
    const meshes = new CarMeshes(loadShape, new ImportedModels(scene, lighting), clock, dials);
    await Promise.all(BODY_IDS.map((body) => meshes.prepare(body)));
    return meshes;
  }

  private constructor(
    private readonly loadShape: (shape: Shape) => Promise<Batch>,
    private readonly imports: ImportedModels,
    private readonly clock: number[],
    private readonly dials: number[],
  ) {}

  /** Loads a shape, once. The bodies come with `load`, and the rest only when they are asked for. */
  prepare(shape: Shape): Promise<void> {
    const request =
      this.requests.get(shape) ??
      this.loadShape(shape).then((batch) => {
        this.shapes[SHAPES.indexOf(shape)] = batch;
        this.batches.push(batch);
      });
    this.requests.set(shape, request);
    request.catch(() => this.requests.delete(shape));
    return request;
  }

  /** Takes effect at once, but imported models appear only when the promise resolves. */
  async dress(
    entrants: readonly Entrant[],
    customModels: ReadonlyMap<string, ModelData>,
  ): Promise<void> {
    const wanted = entrants.map(({ customCar }) => customModels.get(customCar ?? ''));
    const outfits = entrants.map(({ body, paint }, id): Outfit => {
      return { body: SHAPES.indexOf(body), paint, imported: wanted[id] !== undefined };
    });
    this.show(0);
    this.outfits = outfits;
    this.batches = this.shapes.filter(Boolean);

    const distinct = [...new Set(wanted)].filter((data) => data !== undefined);
    // Should the chassis fail to arrive, the car keeps its built-in body.
    const chassis = distinct.length > 0 && this.prepare('chassis').catch(() => undefined);
    const riders = (await this.imports.keepOnly(distinct)).map(batchOf);
    await chassis;
    if (this.outfits !== outfits || !this.shapes[CHASSIS]) return;
    wanted.forEach((data, id) => (outfits[id].rider = data && riders[distinct.indexOf(data)]));
    this.batches = [...this.shapes.filter(Boolean), ...riders];
  }

  /** Adds the line-up's car `id` to the frame. Returns its placement, until the next call. */
  add(id: number, pose: CarPose, number = id + 1): Matrix {
    const { body, paint, imported, rider } = this.outfits[id];
    const placement = placementOf(pose);
    const batch = (imported && !pose.seated && this.shapes[CHASSIS]) || this.shapes[body];
    const outside = pose.bailedOut ? COCKPIT.empty : COCKPIT.occupied;
    writeRig(batch, pose, number, pose.seated ? COCKPIT.seenFromSeat : outside);
    addInstance(batch, placement, paint, pose.flash);
    if (pose.seated) {
      this.dials[0] = pose.speed;
      this.dials[1] = pose.charge;
      writeRig(this.shapes[SEAT_VIEW], pose, number, COCKPIT.occupied);
      addInstance(this.shapes[SEAT_VIEW], placement, paint, pose.flash);
    }
    if (!rider) return placement;
    (pose.seated ? AS_MASCOT : ON_TRAY).multiplyToRef(placement, riderPlacement);
    addInstance(rider, riderPlacement, paint, pose.flash);
    return placement;
  }

  /** Shows the cars added since the last call, and no others. */
  show(seconds: number): void {
    this.clock[0] = seconds;
    for (let index = 0; index < this.batches.length; index++) {
      const batch = this.batches[index];
      batch.model.showInstances(batch.count);
      batch.count = 0;
    }
  }
}

function batchOf(model: ShadedModel): Batch {
  drawOverSmoke(model.mesh);
  return { model, count: 0 };
}

/** Fills car.deform.glsl's attributes for the batch's next instance. */
function writeRig(batch: Batch, pose: CarPose, number: number, cockpit: number): void {
  const { sway, look } = batch.model.instanceData;
  const at = 4 * batch.count;
  sway[at] = pose.joltX;
  sway[at + 1] = pose.joltZ;
  sway[at + 2] = pose.wheel;
  sway[at + 3] = pose.pennant;
  look[at] = number;
  look[at + 1] = pose.flutter;
  look[at + 2] = Number(pose.heavy);
  look[at + 3] = cockpit;
}

function addInstance(batch: Batch, placement: Matrix, paint: number, flash: number): void {
  placement.copyToArray(batch.model.matrices, 16 * batch.count);
  batch.model.setPaint(batch.count++, LINEAR_PAINTS[paint], flash);
}

const scale = new Vector3();
const position = new Vector3();
const axis = new Vector3();
const rotation = new Quaternion();
const tumble = new Quaternion();
const carPlacement = new Matrix();
const riderPlacement = new Matrix();

function placementOf(pose: CarPose): Matrix {
  scale.set(pose.width, pose.height, pose.length);
  Quaternion.RotationYawPitchRollToRef(pose.heading, pose.pitch, pose.roll, rotation);
  position.setAll(0);
  if (pose.tumble !== 0) {
    axis.set(Math.cos(pose.tumbleHeading), 0, -Math.sin(pose.tumbleHeading));
    Quaternion.RotationAxisToRef(axis, pose.tumble, tumble).multiplyToRef(rotation, rotation);
    position.set(0, -BALANCE_HEIGHT, 0).applyRotationQuaternionInPlace(tumble);
    position.y += BALANCE_HEIGHT;
  }
  position.addInPlaceFromFloats(pose.x, pose.y, pose.z);
  return Matrix.ComposeToRef(scale, rotation, position, carPlacement);
}
