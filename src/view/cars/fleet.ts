import type { Scene } from '@babylonjs/core/scene.js';
import type { Show } from '../../control/session/show';
import type { Assets, ModelData } from '../../control/formats/cars/model-data';
import type { Picture } from '../../control/session/picture';
import { NOBODY, type MatchEvent } from '../../model/events';
import { PAINT_TINTS } from '../effects/tints';
import type { Lighting } from '../shading/lighting';
import { CarMarkings } from './car-markings';
import { CarMeshes } from './car-meshes';
import { CarMotion, type Manner } from './car-motion';
import type { SeatPose } from './car-space';

type Cast = Pick<Show, 'lineup' | 'localCars' | 'followedCar'>;

/** The cars of a match. */
export class Fleet {
  private cast: Cast = { lineup: [], localCars: [], followedCar: NOBODY };
  private motions: CarMotion[] = [];

  private manner: Manner = 'lively';
  private visible = true;

  static async load(scene: Scene, assets: Assets, lighting: Lighting): Promise<Fleet> {
    const meshes = await CarMeshes.load(scene, assets, lighting, 'cars');
    return new Fleet(meshes, await CarMarkings.load(scene, lighting, meshes.numberSheet));
  }

  private constructor(
    private readonly meshes: CarMeshes,
    private readonly markings: CarMarkings,
  ) {}

  /** With no local car, no car has a marker or a badge. */
  setLineup(cast: Cast, customModels: ReadonlyMap<string, ModelData>): void {
    this.cast = cast;
    this.motions = cast.lineup.map(() => new CarMotion());
    // Until an imported model can be drawn, its chassis is bare.
    void this.meshes.dress(cast.lineup, customModels);
  }

  /** With a `seat`, the followed car is seen from inside. */
  draw(picture: Picture, seat: SeatPose | undefined): void {
    if (!this.visible) return;
    const { cars, seconds } = picture;
    const { lineup, followedCar } = this.cast;
    const count = Math.min(cars.length, lineup.length);
    this.markings.clear();

    // The followed car comes last, so that its marker lies over the others' badges.
    for (let turn = 1; turn <= count; turn++) {
      const id = (followedCar + turn) % count;
      if (cars[id].phase !== 'out')
        this.drawCar(id, picture, id === followedCar ? seat : undefined);
    }
    this.meshes.show(seconds);
    this.markings.show(picture);
  }

  /** `seconds` is when it happened, on the picture's clock. */
  react(event: MatchEvent, seconds: number): void {
    if (event.type === 'land') this.motions[event.car]?.land(seconds);
    if (event.type !== 'hit') return;
    this.motions[event.car]?.hit(event.x, event.z, event.strength, seconds);
    this.motions[event.other]?.hit(event.x, event.z, event.strength, seconds);
  }

  setVisible(on: boolean): void {
    this.visible = on;
    if (on) return;
    this.meshes.show(0);
    this.markings.clear();
  }

  setReducedMotion(on: boolean): void {
    this.manner = on ? 'calm' : 'lively';
  }

  private drawCar(id: number, { cars, seconds }: Picture, seat: SeatPose | undefined): void {
    const car = cars[id];
    const { lineup, localCars, followedCar } = this.cast;
    const paint = PAINT_TINTS[lineup[id].paint];
    this.meshes.add(id, this.motions[id].update(car, seconds, seat ?? this.manner));
    this.markings.addBeneath(car, paint, seconds);
    if (seat) return;
    if (car.shielded) this.markings.addShield(car);
    if (localCars.includes(id)) this.markings.addMarker(car, paint);
    else if (followedCar !== NOBODY) this.markings.addBadge(car, id + 1, paint, cars[followedCar]);
  }
}
