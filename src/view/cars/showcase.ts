import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Entrant } from '../../control/session/seats';
import type { Assets, ModelData } from '../../control/formats/cars/model-data';
import { shareOf } from '../../model/arithmetic';
import { Expression, laugh, rest } from '../cast/acting';
import type { Flourishes } from '../cast/flourishes';
import { Heads } from '../cast/heads';
import { PrizeEffects } from '../cast/prize-effects';
import { Ground } from '../effects/ground';
import { DECAL } from '../effects/record-kinds';
import type { RecordLayer } from '../effects/record-layer';
import { WHITE } from '../effects/tints';
import type { Lighting } from '../shading/lighting';
import { ShadedModel } from '../shading/shaded-model';
import { CarMeshes } from './car-meshes';
import { CarPose } from './car-motion';
import { PODIUM_STEPS, STAGE, TURNTABLE } from './stands';

const TURNTABLE_RADIANS_PER_SECOND = 0.55;
/** A car starts on the turntable three-quarters on to a camera at -z. */
const FIRST_HEADING = Math.PI - 0.75;
/** Pennants fly to the right, broadside to that camera. */
const PENNANT_HEADING = -1.9;
/** Short, so that no shadow hangs over the side of its step. */
const SHADOW_STRETCH = 0.3;
const VICTORY = { hopMetres: 0.3, hopRate: 4.2, swayMetres: 0.07, inwardTurn: 0.11, laughter: 0.6 };

/** A trail runs laps round its car, and a burst goes off beside it now and then. */
const PARADE = { scale: 0.45, radius: 1.55, radiansPerSecond: 4.6 };
const BURST = { everySeconds: 3.2, aside: 1.3, height: 0.9 };

const spot = { x: 0, y: 0, z: 0 };
const placement = new Matrix();

type Stand = 'turntable' | 'podium';

/** Cars on show at the arena's centre, facing -z: the garage's turntable and the podium. */
export class Showcase {
  private readonly pose = new CarPose();
  private readonly face = new Expression();
  private entrants: readonly Entrant[] = [];
  private nextBurstSeconds = 0;
  private stand?: Stand;
  private numbers: readonly number[] = [];
  private firstSeconds?: number;
  /** When the turntable last started from the face. */
  private facedSeconds?: number;
  /** Only an imported model can face the wrong way. */
  private marksFront = false;

  static async load(scene: Scene, assets: Assets, lighting: Lighting): Promise<Showcase> {
    const data = assets.model('props/stands.obj');
    const loadProp = async (name: string, base?: string): Promise<ShadedModel> => {
      const objects = (object: string): boolean => object === name || object === base;
      // As an instance it shares the pick-ups' shader, so the results compile nothing.
      return ShadedModel.create(scene, lighting, await data, { name, objects, instances: 1 });
    };
    const ground = new Ground();
    ground.follow({ radius: STAGE.radius, holeRadius: 0 });
    ground.castShadows(lighting.sunDirection, SHADOW_STRETCH);
    const [cars, heads, shadows, turntable, podium, frontArrow] = await Promise.all([
      CarMeshes.load(scene, assets, lighting, 'showcase'),
      Heads.load(scene, assets, lighting),
      ground.layer(scene, 'shadows', PODIUM_STEPS.length),
      loadProp('turntable', 'stage'),
      loadProp('podium', 'stage'),
      loadProp('front'),
    ]);
    await Promise.all([cars.prepare('chassis'), heads.fetchHats()]);
    return new Showcase(
      cars,
      heads,
      new PrizeEffects(scene),
      shadows,
      { turntable, podium },
      frontArrow,
    );
  }

  private constructor(
    private readonly cars: CarMeshes,
    private readonly heads: Heads,
    private readonly prizes: PrizeEffects,
    private readonly shadows: RecordLayer,
    private readonly stands: Record<Stand, ShadedModel>,
    private readonly frontArrow: ShadedModel,
  ) {}

  turntable(entrant: Entrant, customModel?: ModelData): void {
    const customModels = new Map(customModel && [['on show', customModel]]);
    this.present('turntable', [{ ...entrant, customCar: 'on show' }], customModels, [1]);
  }

  /** The winner comes first. `numbers` are those that the cars wore; by default, their places. */
  podium(
    topThree: readonly Entrant[],
    customModels: ReadonlyMap<string, ModelData>,
    numbers: readonly number[] = topThree.map((_, place) => place + 1),
  ): void {
    this.present('podium', topThree.slice(0, PODIUM_STEPS.length), customModels, numbers);
  }

  hide(): void {
    this.present(undefined, [], new Map(), []);
  }

  draw(seconds: number): void {
    if (!this.stand) return;
    this.firstSeconds ??= seconds;
    this.facedSeconds ??= seconds;
    const age = seconds - this.firstSeconds;
    this.shadows.clear();
    this.heads.clear();
    const flourishes = this.prizes.flourishesFor(this.entrants);
    const isBurstDue = flourishes !== undefined && age >= this.nextBurstSeconds;
    if (isBurstDue) this.nextBurstSeconds = age + BURST.everySeconds;
    for (let place = 0; place < this.numbers.length; place++) {
      rest(this.face, age + 1.3 * place);
      if (this.stand === 'turntable') this.poseOnTurntable(seconds - this.facedSeconds);
      else this.poseOnPodium(place, age);
      const car = this.cars.add(place, this.pose, this.numbers[place]);
      this.heads.addToCar(place, this.face, this.pose, car);
      if (flourishes) this.parade(flourishes, place, age, isBurstDue);
    }
    this.cars.show(age);
    this.heads.show(age);
    flourishes?.pool.show(age);
    this.shadows.show(0);
  }

  private present(
    stand: Stand | undefined,
    entrants: readonly Entrant[],
    customModels: ReadonlyMap<string, ModelData>,
    numbers: readonly number[],
  ): void {
    if (stand !== this.stand) this.firstSeconds = undefined;
    const [look, before] = [entrants[0]?.look, this.entrants[0]?.look];
    if (stand !== this.stand || look?.head !== before?.head || look?.hat !== before?.hat)
      this.facedSeconds = undefined;
    if (stand !== this.stand || look?.burst !== before?.burst) {
      this.nextBurstSeconds = 0;
      this.prizes.clear();
    }
    this.entrants = entrants;
    this.heads.dress(entrants, customModels);
    this.stand = stand;
    this.numbers = numbers.slice(0, entrants.length);
    this.stands.turntable.showInstances(Number(stand === 'turntable'));
    this.stands.podium.showInstances(Number(stand === 'podium'));
    this.marksFront = stand === 'turntable' && customModels.size > 0;
    this.frontArrow.showInstances(0);
    this.shadows.hide();
    void this.cars.dress(entrants, customModels);
  }

  private parade(flourishes: Flourishes, place: number, age: number, isBurstDue: boolean): void {
    const { trail, burst } = this.entrants[place].look ?? {};
    const isOnPodium = this.stand === 'podium';
    const floor = isOnPodium ? PODIUM_STEPS[place].height : TURNTABLE.height;
    const lap = PARADE.radiansPerSecond * age;
    spot.x = this.pose.x + PARADE.radius * Math.sin(lap);
    spot.y = floor;
    spot.z = PARADE.radius * Math.cos(lap);
    flourishes.scale = PARADE.scale;
    if (trail) flourishes.follow(place, trail, spot, age);
    if (!burst || !isBurstDue) return;
    const beside = { x: this.pose.x - BURST.aside, y: floor + BURST.height, z: 0 };
    flourishes.burst(burst, beside, age);
  }

  private poseOnTurntable(age: number): void {
    const turn = age * TURNTABLE_RADIANS_PER_SECOND;
    const { turntable } = this.stands;
    Matrix.RotationYToRef(turn, placement).copyToArray(turntable.matrices);
    turntable.showInstances(1);
    Matrix.RotationYToRef(FIRST_HEADING + turn, placement).copyToArray(this.frontArrow.matrices);
    this.frontArrow.showInstances(Number(this.marksFront));
    this.park(0, TURNTABLE.height, FIRST_HEADING + turn);
    this.pose.wheel = 0.4 * Math.sin(age);
    this.face.yaw = 0.6 * this.pose.wheel;
    this.face.pitch = 0;
  }

  private poseOnPodium(place: number, age: number): void {
    const { pose } = this;
    const { x, height } = PODIUM_STEPS[place];
    this.park(x, height, Math.PI + x * VICTORY.inwardTurn);
    const beat = age * VICTORY.hopRate + place;
    pose.joltX = VICTORY.swayMetres * Math.sin(beat);
    pose.wheel = 0.5 * Math.sin(beat);
    this.face.pitch = 0;
    if (place > 0) return;
    laugh(this.face, shareOf(Math.sin(age), 0, 0.4) * VICTORY.laughter, age);
    const hop = Math.abs(Math.sin(beat));
    pose.y += VICTORY.hopMetres * hop;
    pose.height = 0.92 + 0.14 * hop;
    pose.roll = 0.1 * Math.sin(beat);
  }

  private park(x: number, y: number, heading: number): void {
    const { pose } = this;
    pose.x = x;
    pose.y = y;
    pose.heading = heading;
    pose.height = 1;
    pose.roll = pose.joltX = 0;
    pose.pennant = PENNANT_HEADING - heading;
    pose.flutter = 0.4;
    this.shadows
      .add(DECAL.SHADOW, 0, 1)
      .at(x, y, 0)
      .along(Math.sin(heading), 0, Math.cos(heading))
      .tinted(WHITE, 0.9);
  }
}
