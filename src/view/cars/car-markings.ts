import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Rgb } from '../../control/formats/cars/model-data';
import type { CarPicture, Picture } from '../../control/session/picture';
import { length, shareOf } from '../../model/arithmetic';
import { MAX_CARS } from '../../model/setup';
import { TUNING } from '../../model/tuning';
import { Ground } from '../effects/ground';
import { DECAL } from '../effects/record-kinds';
import { RecordLayer } from '../effects/record-layer';
import { PICKUP_TINTS, SHIELD, WHITE } from '../effects/tints';
import type { Lighting } from '../shading/lighting';
import { NUMBER_CELLS } from './car-space';
import fragmentSource from './signs.fragment.glsl';
import vertexSource from './signs.vertex.glsl';

const SIGN = { BADGE: 0, PIN: 1, BUBBLE: 2 } as const;
/** Shares of the screen's shorter side. */
const SIGN_SIZES = { badge: 0.036, pin: 0.082 };
const SIGN_HEIGHT = 2.25;
const BUBBLE = { radius: 1.65, height: 0.7 };
/** How far each mark reaches from the car's middle. */
const REACH = { landing: 4.2, heavy: 2.05, pointer: 4.2 };
/** The longest shadow, in metres for each metre of height. */
const LONGEST_SHADOW = 1.5;
/** A car this far below the deck has lost its shadow and its badge. */
const FADE_DEPTH = 1;
/** Rivals this near to the player lose their badges, which would bury the player's own car. */
const BADGE_FADE_METRES = { gone: 3.5, whole: 5.5 };
/** How strongly the player's arrow shows through the cars in front of it. */
const GHOST_OPACITY = 0.7;

/** All that is drawn round the cars: shadows, rings, shields, badges and the player's marker. */
export class CarMarkings {
  static async load(scene: Scene, lighting: Lighting, numbers: BaseTexture): Promise<CarMarkings> {
    const ground = new Ground();
    const kinds = { ...SIGN, NUMBER_CELLS };
    const signStyle = { kinds, vertexSource, fragmentSource, textures: { numbers } };
    const layers = await Promise.all([
      ground.layer(scene, 'shadows', 3 * MAX_CARS),
      ground.layer(scene, 'pointer', MAX_CARS),
      ground.layer(scene, 'ghost', MAX_CARS, true),
      RecordLayer.ofQuads(scene, 'signs', 2 * MAX_CARS, signStyle),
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
  addBeneath(car: CarPicture, paint: Rgb, seconds: number): void {
    const toDrop = shareOf(car.y, 0, TUNING.dropHeight);
    if (car.phase === 'dropping') {
      mark(this.shadows, DECAL.LANDING, car).sized(REACH.landing, toDrop).tinted(paint);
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

  addBadge(car: CarPicture, number: number, paint: Rgb, player: CarPicture): void {
    if (car.phase === 'dropping') return;
    const { gone, whole } = BADGE_FADE_METRES;
    const metres = player.phase === 'out' ? whole : length(car.x - player.x, car.z - player.z);
    const opacity = presence(car) * shareOf(metres, gone, whole);
    this.sign(SIGN.BADGE, car).sized(SIGN_SIZES.badge, number).tinted(paint, opacity);
  }

  /** A pin over the player's car and an arrow off its nose. Add it last, to be on top. */
  addMarker(car: CarPicture, paint: Rgb): void {
    this.sign(SIGN.PIN, car).sized(SIGN_SIZES.pin).tinted(paint);
    if (car.phase === 'falling') return;
    mark(this.pointer, DECAL.POINTER, car).sized(REACH.pointer).tinted(paint);
    mark(this.ghost, DECAL.ARROW, car).sized(REACH.pointer).tinted(paint, GHOST_OPACITY);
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

  private sign(kind: number, car: CarPicture): RecordLayer {
    // A returning car is out of sight above, so its sign waits where it will land.
    const y = car.phase === 'dropping' ? 0 : car.y;
    return this.signs.add(kind, 0, 1).at(car.x, y + SIGN_HEIGHT, car.z);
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
