import type { Scene } from '@babylonjs/core/scene.js';
import type { Rgb } from '../../control/formats/cars/model-data';
import type { CarPicture, Picture } from '../../control/session/picture';
import { shareOf } from '../../model/arithmetic';
import { MAX_CARS } from '../../model/setup';
import { TUNING } from '../../model/tuning';
import type { WorldPoint } from '../cameras/lens';
import type { Arrow, Cover } from '../cameras/rival-arrows';
import { Ground } from '../effects/ground';
import { DECAL } from '../effects/record-kinds';
import { RecordLayer } from '../effects/record-layer';
import { PICKUP_TINTS, SHIELD, WHITE } from '../effects/tints';
import type { Lighting } from '../shading/lighting';
import fragmentSource from './signs.fragment.glsl';
import vertexSource from './signs.vertex.glsl';

const SIGN = { BUBBLE: 0, ARROW: 1, CROWN: 2, TARGET: 3 } as const;
const BUBBLE = { radius: 1.65, height: 0.7 };
/** Signs stand this many times their size above their place, as the eye sees it. */
const CROWN_LIFT = 0.3;
const TARGET = { size: 1.5, height: 2.4, lift: 0.7, bob: 0.15, radiansPerSecond: 7 };
/** From a seat, a larger one would reach up into the hint. */
const SEATED_TARGET_SIZE = 0.7;
const TARGET_TINT: Rgb = [1, 0.25, 0.15];
/** How far each mark reaches from the car's middle. */
const REACH = { landing: 3.4, heavy: 2.05, pointer: 3.6 };
/** The longest shadow, in metres for each metre of height. */
const LONGEST_SHADOW = 1.5;
/** A car this far below the deck has lost its shadow. */
const FADE_DEPTH = 1;
const RIVAL_LANDING_OPACITY = 0.5;
/** How strongly the player's marker shows through the cars in front of it. */
const GHOST_OPACITY = 0.55;

/** All that is drawn round the cars: shadows, rings, shields, arrows, the crown and the player's marker. */
export class CarMarkings {
  static async load(scene: Scene, lighting: Lighting): Promise<CarMarkings> {
    const ground = new Ground();
    const signStyle = { kinds: SIGN, vertexSource, fragmentSource };
    const layers = await Promise.all([
      ground.layer(scene, 'shadows', 3 * MAX_CARS + 1),
      ground.layer(scene, 'pointer', MAX_CARS),
      ground.layer(scene, 'ghost', MAX_CARS, true),
      RecordLayer.ofQuads(scene, 'signs', 2 * MAX_CARS + 2, signStyle),
    ]);
    return new CarMarkings(lighting, ground, ...layers);
  }

  private constructor(
    private readonly lighting: Lighting,
    private readonly ground: Ground,
    private readonly shadows: RecordLayer,
    private readonly pointer: RecordLayer,
    private readonly ghost: RecordLayer,
    private readonly signs: RecordLayer,
  ) {}

  /** Markings last for one frame: this wipes the last one's. */
  clear(): void {
    this.shadows.hide();
    this.pointer.hide();
    this.ghost.hide();
    this.signs.hide();
  }

  /** The shadow, and the rings of a car that is about to land or is heavy. */
  addBeneath(car: CarPicture, paint: Rgb, seconds: number, isLocal: boolean): void {
    const toDrop = shareOf(car.y, 0, TUNING.dropHeight);
    if (car.phase === 'dropping') {
      mark(this.shadows, DECAL.LANDING, car)
        .sized(REACH.landing, toDrop)
        .tinted(paint, isLocal ? 1 : RIVAL_LANDING_OPACITY);
    }
    if (car.heavy && car.phase === 'driving') {
      const turn = seconds - car.heading;
      mark(this.shadows, DECAL.HEAVY, car).sized(REACH.heavy, turn).tinted(PICKUP_TINTS.heavy);
    }
    mark(this.shadows, DECAL.SHADOW, car).tinted(WHITE, (1 - toDrop) ** 2 * presence(car));
  }

  addShield(car: CarPicture): void {
    this.signs
      .add(SIGN.BUBBLE, 0, 1)
      .at(car.x, car.y + BUBBLE.height, car.z)
      .sized(BUBBLE.radius)
      .tinted(SHIELD);
  }

  addCrown({ x, y, z }: WorldPoint, size: number): void {
    this.signs.add(SIGN.CROWN, 0, 1).at(x, y, z).sized(size, CROWN_LIFT).tinted(WHITE);
  }

  /** A target under the car that a hint means, and an arrow that bobs over it. */
  addTarget(car: CarPicture, seconds: number, isSeenFromSeat: boolean): void {
    const lift = TARGET.lift + TARGET.bob * Math.sin(seconds * TARGET.radiansPerSecond);
    mark(this.shadows, DECAL.LANDING, car).sized(REACH.landing, 1).tinted(TARGET_TINT);
    this.signs
      .add(SIGN.TARGET, 0, 1)
      .at(car.x, TARGET.height, car.z)
      .sized(isSeenFromSeat ? SEATED_TARGET_SIZE : TARGET.size, lift)
      .tinted(TARGET_TINT);
  }

  /** A ring round the player's car, which shows through whatever is in front of it. */
  addMarker(car: CarPicture, paint: Rgb): void {
    if (car.phase === 'falling') return;
    mark(this.pointer, DECAL.POINTER, car).sized(REACH.pointer).tinted(paint);
    mark(this.ghost, DECAL.POINTER, car).sized(REACH.pointer).tinted(paint, GHOST_OPACITY);
  }

  addArrow(arrow: Arrow, { width, height }: Cover, paint: Rgb): void {
    this.signs
      .add(SIGN.ARROW, 0, 1)
      .at((2 * arrow.x) / width - 1, 1 - (2 * arrow.y) / height, 0)
      .along(arrow.towardX, -arrow.towardY, 0)
      .sized((2 * arrow.size) / width, (2 * arrow.size) / height)
      .tinted(paint, arrow.opacity);
  }

  show({ arena }: Picture): void {
    const sun = this.lighting.sunDirection;
    this.ground.follow(arena);
    this.ground.castShadows(sun, Math.min(Math.sqrt(1 - sun.y * sun.y) / sun.y, LONGEST_SHADOW));
    this.shadows.show(0);
    this.pointer.show(0);
    this.ghost.show(0);
    this.signs.show(0);
  }
}

function mark(layer: RecordLayer, kind: number, car: CarPicture): RecordLayer {
  return layer
    .add(kind, 0, 1)
    .at(car.x, 0, car.z)
    .along(Math.sin(car.heading), 0, Math.cos(car.heading));
}

function presence(car: CarPicture): number {
  return shareOf(car.y, -FADE_DEPTH, 0);
}
