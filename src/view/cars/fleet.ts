import type { Scene } from '@babylonjs/core/scene.js';
import { isHere, type Show } from '../../control/session/show';
import type { Assets, ModelData } from '../../control/formats/cars/model-data';
import { soleLeaderIn, type Picture } from '../../control/session/picture';
import { shareOf } from '../../model/arithmetic';
import { NOBODY, type MatchEvent } from '../../model/events';
import type { RivalArrows } from '../cameras/rival-arrows';
import { Acting } from '../cast/acting';
import { Heads } from '../cast/heads';
import { PAINT_TINTS } from '../effects/tints';
import type { Lighting } from '../shading/lighting';
import { CarMarkings } from './car-markings';
import { CarMeshes } from './car-meshes';
import { CarMotion, type Manner } from './car-motion';
import type { SeatPose } from './car-space';
import { Crown } from './crown';
import { placeOf } from './fling';
import { Parachutes } from './parachutes';

type Cast = Pick<Show, 'lineup' | 'localCars' | 'followedCar' | 'quarry'>;

/** A head that is back from its parachute grows on its shoulders again, in this long. */
const REGROWTH_SECONDS = 0.15;
/** At eye level and at full size, a neighbour's head would hide a third of the view. */
const HEAD_SIZE_FROM_SEAT = 0.75;

/** The cars of a match, and their drivers. */
export class Fleet {
  private cast: Cast = { lineup: [], localCars: [], followedCar: NOBODY };
  private motions: CarMotion[] = [];
  private actors: Acting[] = [];
  private readonly crown: Crown;
  private manner: Manner = 'lively';
  private visible = true;

  static async load(scene: Scene, assets: Assets, lighting: Lighting): Promise<Fleet> {
    const parts = await Promise.all([
      CarMeshes.load(scene, assets, lighting, 'cars'),
      Heads.load(scene, assets, lighting),
      CarMarkings.load(scene, lighting),
      assets.model('props/extras.obj').then((data) => Parachutes.load(scene, lighting, data)),
    ]);
    return new Fleet(...parts);
  }

  private constructor(
    readonly meshes: CarMeshes,
    private readonly heads: Heads,
    private readonly markings: CarMarkings,
    private readonly parachutes: Parachutes,
  ) {
    this.crown = new Crown(markings);
  }

  /** With no local car, no car has a marker. */
  setLineup(cast: Cast, customModels: ReadonlyMap<string, ModelData>): void {
    this.cast = cast;
    this.motions = cast.lineup.map(({ body }) => new CarMotion(body));
    this.actors = cast.lineup.map((_, id) => new Acting(1.3 * id));
    this.heads.dress(cast.lineup, customModels);
    this.parachutes.clear();
    // Until an imported model can be drawn, its chassis is bare.
    void this.meshes.dress(cast.lineup, customModels);
  }

  /** With a `seat`, the followed car is seen from inside. */
  draw(picture: Picture, seat: SeatPose | undefined, rivals: RivalArrows): void {
    if (!this.visible) return;
    const { cars, seconds } = picture;
    const { lineup, followedCar, quarry } = this.cast;
    const count = Math.min(cars.length, lineup.length);
    this.markings.clear();
    this.heads.clear();
    this.parachutes.draw(picture, lineup, this.heads);
    for (let id = 0; id < count; id++) {
      if (cars[id].phase === 'out') continue;
      this.drawCar(
        id,
        picture,
        id === followedCar ? seat : undefined,
        seat ? HEAD_SIZE_FROM_SEAT : 1,
      );
      if (id === quarry)
        this.markings.addTarget(cars[id], this.manner === 'calm' ? 0 : seconds, seat !== undefined);
    }
    for (let at = 0; at < rivals.count; at++) {
      const arrow = rivals.arrows[at];
      this.markings.addArrow(arrow, rivals.cover, PAINT_TINTS[lineup[arrow.car].paint]);
    }
    this.drawCrown(picture);
    this.meshes.show(seconds);
    this.heads.show(seconds);
    this.markings.show(picture);
  }

  /** `seconds` is when it happened, on the picture's clock. */
  react(event: MatchEvent, seconds: number): void {
    if (event.type === 'land') this.motions[event.car]?.land(seconds);
    if (event.type === 'fall') this.actors[event.by]?.gloat(seconds);
    if (event.type === 'goal' && !event.isOwn) this.actors[event.car]?.gloat(seconds);
    if ('winner' in event) this.actors[event.winner]?.gloat(seconds);
    if (event.type !== 'hit') return;
    this.actors[event.other === NOBODY ? event.car : event.other]?.flinch(event.strength, seconds);
    this.motions[event.car]?.hit(event.x, event.z, event.strength, seconds);
    this.motions[event.other]?.hit(event.x, event.z, event.strength, seconds);
  }

  setVisible(on: boolean): void {
    this.visible = on;
    if (on) return;
    this.meshes.show(0);
    this.heads.hide();
    this.crown.takeOff();
    this.parachutes.clear();
    this.markings.clear();
  }

  setReducedMotion(on: boolean): void {
    this.manner = on ? 'calm' : 'lively';
  }

  private drawCar(
    id: number,
    { cars, arena, seconds }: Picture,
    seat: SeatPose | undefined,
    headSize: number,
  ): void {
    const car = cars[id];
    const { lineup } = this.cast;
    const paint = PAINT_TINTS[lineup[id].paint];
    const pose = this.motions[id].update(car, seconds, seat ?? this.manner);
    if (car.phase !== 'driving' && !seat) placeOf(car, arena, pose);
    const face = this.actors[id].update(car, arena, seconds, this.manner === 'calm');
    face.size *= headSize;
    if (car.phase !== 'falling') {
      const sinceFloat = this.parachutes.sinceFloat(id, seconds);
      pose.bailedOut = sinceFloat < 0;
      face.size *= shareOf(sinceFloat, 0, REGROWTH_SECONDS);
    }
    this.heads.addToCar(id, face, pose, this.meshes.add(id, pose));
    this.markings.addBeneath(car, paint, seconds, isHere(this.cast, id));
    if (seat) return;
    if (car.shielded) this.markings.addShield(car);
    if (isHere(this.cast, id)) this.markings.addMarker(car, paint);
  }

  private drawCrown(picture: Picture): void {
    const leader = soleLeaderIn(picture);
    const isWorn = leader !== NOBODY && picture.cars[leader].phase === 'driving';
    if (!isWorn) return this.crown.takeOff();
    const height = this.heads.heightOf(leader) * Math.sqrt(this.actors[leader].expression.size);
    this.crown.draw(leader, this.motions[leader].pose, height, picture.seconds);
  }
}
