import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets, ModelData } from '../../control/formats/cars/model-data';
import type { Look } from '../../control/session/looks';
import { PAINTS } from '../../control/session/paints';
import type { Entrant } from '../../control/session/seats';
import { MAX_CARS } from '../../model/setup';
import { readOnce } from '../cars/car-model';
import type { CarPose } from '../cars/car-motion';
import { NECK, TRAY_HEIGHT } from '../cars/car-space';
import decorate from '../cars/car.decorate.glsl';
import { drawOverSmoke } from '../effects/over-smoke';
import { glslConstants } from '../effects/record-layer';
import { batchModel, FLOATS_PER_VERTEX, type Attribute } from '../shading/batches';
import { linearColour } from '../shading/colour';
import type { Lighting } from '../shading/lighting';
import { ShadedModel } from '../shading/shaded-model';
import type { Expression } from './acting';
import { bustOf, HEAD_RIG, HEAD_SIZE, joinBusts, roofOf, tagInCast, type Bust } from './head-model';
import deformSource from './head.deform.glsl';

const LINEAR_PAINTS = PAINTS.map((paint) => linearColour(paint));
/** Where each of a slot's vectors begins, as head.deform.glsl reads them. */
const [PAINT, MOOD, EYE, FLOATS_PER_SLOT] = [12, 16, 20, 32];
/** A jolt also tips the head, by so many radians a metre. */
const WHIPLASH = 1.3;
const ROTOR_RATE = 14;
/** Hats that arrive late grow into place. */
const HAT_GROWTH_PER_FRAME = 0.06;
const SUNK_INTO_ROOF = 0.1;
/** Of an imported model that has no head on it. */
const USUAL_HEIGHT = 1.6;
const BATCHING = { tag: tagInCast, instances: 1 };
const deform = `#define SLOT_COUNT ${MAX_CARS}\n${glslConstants(HEAD_RIG)}${deformSource}`;

/** One driver, as the mesh now has them. */
interface Wearer extends Look {
  bust: Bust;
  /** Missing for an imported model whose driver has asked for no head. */
  neckHeight?: number;
  isShown: boolean;
}

const scale = new Vector3();
const rotation = new Quaternion();
const position = new Vector3();
const matrix = new Matrix();

/**
 * The heads and hats of a line-up, in one draw call. The mesh holds only those that are worn, and
 * its shader puts each in its place.
 */
export class Heads {
  private lineup: readonly Entrant[] = [];
  private customModels: ReadonlyMap<string, ModelData> = new Map();
  private wearers: Wearer[] = [];
  private hats: ModelData | undefined;
  private readonly busts = new Map<string, Bust>();

  static async load(scene: Scene, assets: Assets, lighting: Lighting): Promise<Heads> {
    const heads = await readOnce(assets, 'cast/heads');
    const slots = Array<number>(MAX_CARS * FLOATS_PER_SLOT).fill(0);
    const uniforms = { slots, hats: [1, 0, 0, 0] };
    const options = { name: 'heads', ...BATCHING, uniforms, deform, decorate };
    const helmet = joinBusts([bustOf(undefined, heads)], heads);
    const model = await ShadedModel.create(scene, lighting, helmet, options);
    drawOverSmoke(model.mesh);
    return new Heads(assets, heads, model, slots, uniforms.hats);
  }

  private constructor(
    private readonly assets: Assets,
    private readonly heads: ModelData,
    private readonly model: ShadedModel,
    private readonly slots: number[],
    private readonly hatMotion: number[],
  ) {}

  /** Should they fail to come, drivers go bareheaded, and the next line-up asks again. */
  async fetchHats(): Promise<void> {
    const hats = await readOnce(this.assets, 'cast/hats').catch(() => undefined);
    if (!hats || this.hats) return;
    this.hats = hats;
    if (!this.lineup.some(({ look }) => look?.hat)) return;
    this.hatMotion[0] = 0;
    this.rebuild();
  }

  dress(lineup: readonly Entrant[], customModels: ReadonlyMap<string, ModelData>): void {
    this.lineup = lineup;
    this.customModels = customModels;
    this.model.showInstances(0);
    this.rebuild();
  }

  /** Call it before a frame's heads are added. In a room, a seat can change hands in mid-match. */
  clear(): void {
    const { lineup, wearers } = this;
    let isStale = lineup.length !== wearers.length;
    for (let id = 0; id < lineup.length && !isStale; id++) {
      const { look } = lineup[id];
      isStale = look?.head !== wearers[id].head || look?.hat !== wearers[id].hat;
      wearers[id].isShown = false;
    }
    if (isStale) this.rebuild();
  }

  /** How far the top of a driver's head or hat is above the underside of the car. */
  heightOf(id: number): number {
    const { neckHeight, bust } = this.wearers[id];
    return neckHeight === undefined ? USUAL_HEIGHT : neckHeight + HEAD_SIZE * bust.top;
  }

  /** Puts a head on the driver of the car that `placement` places. */
  addToCar(id: number, face: Expression, pose: CarPose, placement: Matrix): void {
    const { neckHeight } = this.wearers[id];
    if (neckHeight === undefined || pose.seated || pose.bailedOut) return;
    position.set(NECK.sway * pose.joltX, neckHeight, NECK.z + NECK.sway * pose.joltZ);
    const pitch = face.pitch + WHIPLASH * pose.joltZ;
    const roll = face.roll - WHIPLASH * pose.joltX;
    Quaternion.RotationYawPitchRollToRef(face.yaw, pitch, roll, rotation);
    this.add(id, face, placement, pose.flash);
  }

  /** Puts a head on a neck that stands at this height within `placement`. */
  addToNeck(id: number, face: Expression, height: number, placement: Matrix): void {
    position.set(0, height, 0);
    Quaternion.RotationYawPitchRollToRef(face.yaw, 0, 0, rotation);
    this.add(id, face, placement, 0);
  }

  /** Shows the heads added since `clear`, and no others. */
  show(seconds: number): void {
    let isAnyShown = false;
    for (let id = 0; id < this.wearers.length; id++) {
      const at = id * FLOATS_PER_SLOT;
      if (this.wearers[id].isShown) isAnyShown = true;
      else this.slots.fill(0, at, at + PAINT);
    }
    // The one instance never changes, so there is nothing to upload.
    this.model.mesh.isVisible = isAnyShown;
    this.hatMotion[0] = Math.min(this.hatMotion[0] + HAT_GROWTH_PER_FRAME, 1);
    this.hatMotion[1] = (ROTOR_RATE * seconds) % (2 * Math.PI);
  }

  hide(): void {
    this.model.showInstances(0);
  }

  private add(id: number, face: Expression, placement: Matrix, flash: number): void {
    const { slots } = this;
    const { paint, side } = this.lineup[id];
    const at = id * FLOATS_PER_SLOT;
    const size = HEAD_SIZE * face.size;
    const girth = size / Math.sqrt(face.stretch);
    scale.set(girth, size * face.stretch, girth);
    const { m } = Matrix.ComposeToRef(scale, rotation, position, matrix).multiplyToRef(
      placement,
      matrix,
    );
    for (let cell = 0; cell < PAINT; cell++) slots[at + cell] = m[4 * (cell % 4) + (cell >> 2)];
    for (let channel = 0; channel < 3; channel++)
      slots[at + PAINT + channel] = LINEAR_PAINTS[paint][channel];
    slots[at + PAINT + 3] = flash;
    slots[at + MOOD] = face.eyes;
    slots[at + MOOD + 1] = face.mouth;
    slots[at + MOOD + 2] = face.ears;
    slots[at + MOOD + 3] = side === undefined ? 0 : 1;
    this.wearers[id].isShown = true;
  }

  private rebuild(): void {
    const { lineup, heads, hats, wearers: before } = this;
    if (!hats && lineup.some(({ look }) => look?.hat)) void this.fetchHats();
    this.wearers = lineup.map(({ look, customCar }, id): Wearer => {
      const bust = this.bustFor(look);
      const joints = [bust.eye, bust.lip, bust.ear].flatMap((at, axis) => [
        ...at,
        bust.perch[axis],
      ]);
      this.slots.splice(id * FLOATS_PER_SLOT + EYE, joints.length, ...joints);
      const imported = this.customModels.get(customCar ?? '');
      const onRoof =
        imported && (look?.head || look?.hat)
          ? TRAY_HEIGHT + roofOf(imported) - SUNK_INTO_ROOF
          : undefined;
      const neckHeight = imported ? onRoof : NECK.y;
      return { ...look, bust, neckHeight, isShown: false };
    });
    const busts = this.wearers.map(({ bust }) => bust);
    // A match's film and its replay have the heads that the match had.
    const isSame =
      busts.length === before.length && busts.every((bust, id) => bust === before[id].bust);
    if (busts.length > 0 && !isSame) this.reshape(joinBusts(busts, heads, hats));
  }

  private bustFor(look: Look | undefined): Bust {
    const key = `${look?.head} ${this.hats && look?.hat}`;
    const bust = this.busts.get(key) ?? bustOf(look, this.heads, this.hats);
    this.busts.set(key, bust);
    return bust;
  }

  private reshape(cast: ModelData): void {
    const { mesh } = this.model;
    const { attributes, indices } = batchModel(cast, BATCHING);
    const [whole] = mesh.subMeshes;
    // Babylon replaces a sub-mesh that outruns its buffers, and drops the compiled shader with it.
    whole.verticesCount = whole.indexCount = 0;
    for (const [kind, values] of Object.entries(attributes))
      mesh.setVerticesData(kind, values, false, FLOATS_PER_VERTEX[kind as Attribute]);
    mesh.geometry?.setIndices(indices, null, false, true);
    whole.verticesCount = mesh.getTotalVertices();
    whole.indexCount = indices.length;
  }
}
