import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { clamp, mix, shareOf, turnBetween } from '../../model/arithmetic';
import { easing } from '../easing';
import type { Box } from '../../control/input/targets';
import type { Show } from '../../control/session/show';
import type { Settings } from '../../control/formats/saves/settings';
import type { Exhibit } from '../../control/menus/screen';
import { FARTHEST_METRES } from '../renderer';
import {
  chaseShot,
  closeUpShot,
  exhibitShot,
  orbitShot,
  peerAfter,
  tourShot,
  ZOOM_RANGE,
  type Lens,
  type Orbit,
  type Shot,
} from './shots';

const NEAREST_METRES = 0.8;
/** The tangent of half the view's height, on a wide and on a tall screen. */
const LENS_HEIGHTS = { wide: 0.42, tall: 0.66 };
const HALF_LIFE_SECONDS = { place: 0.07, turn: 0.09, reach: 0.14 };
/** Per layout unit of a swipe. */
const SWIPE = { radians: 0.006, zoom: 0.004 };
const KICK = { metresPerMetre: 0.012, halfLifeSeconds: 0.07, radiansPerSecond: 55 };
const CUT_CLIMB_METRES = 8;
/** Less than this from its goal, in metres or radians, and the camera has stopped. */
const SETTLED = 0.002;

const blankShot = (): Shot => ({ x: 0, y: 0, z: 0, azimuth: 0, pitch: 0, distance: 0 });

/** What there is to look at. */
export interface Subject {
  show: Show;
  exhibit: Exhibit | undefined;
  /** The part of the screen to centre it in, in shares of the whole, from the top left. */
  open: Box;
  playerCamera: Settings['camera'];
  reducedMotion: boolean;
}

/** The camera of the flat screen. It eases toward the shot that suits its subject. */
export class FlatCamera {
  readonly camera: TargetCamera;
  readonly goal = blankShot();
  private readonly shot = blankShot();
  private readonly orbit: Orbit = { azimuth: 0, zoom: 1 };
  private readonly lens: Lens = { across: 1, down: 1 };
  private readonly projection = new Matrix();
  private projected = { aspect: 0, width: 0, height: 0 };
  private isCutting = true;
  private seconds = 0;
  private kickStrength = 0;

  constructor(scene: Scene) {
    this.camera = new TargetCamera('flat camera', Vector3.Zero(), scene);
    this.camera.minZ = NEAREST_METRES;
    this.camera.maxZ = FARTHEST_METRES;
  }

  swipe(across: number, down: number): void {
    const zoom = this.orbit.zoom * Math.exp(down * SWIPE.zoom);
    this.orbit.zoom = clamp(zoom, ZOOM_RANGE.least, ZOOM_RANGE.most);
    this.orbit.azimuth += across * SWIPE.radians;
  }

  kick(strength: number): void {
    this.kickStrength = Math.max(this.kickStrength, strength);
  }

  /** Has the next frame start at its goal. */
  cut(): void {
    this.isCutting = true;
  }

  /** Returns whether the picture has moved. */
  follow(subject: Subject, seconds: number): boolean {
    const isReframed = this.frame(subject.open);
    this.seconds += seconds;
    this.chooseShot(subject);
    // Easing back up from a fall would pass through the deck.
    this.isCutting ||= this.goal.y - this.shot.y > CUT_CLIMB_METRES;
    const gap = this.ease(this.isCutting ? Infinity : seconds);
    this.isCutting = false;
    this.kickStrength *= 1 - easing(seconds, KICK.halfLifeSeconds);
    this.place();
    return isReframed || gap + this.kickStrength > SETTLED;
  }

  private chooseShot({ show, exhibit, playerCamera, reducedMotion }: Subject): void {
    const { goal, lens, orbit } = this;
    const { camera, picture, followedCar } = show;
    const style = camera.style === 'player' ? playerCamera : camera.style;
    const id = 'car' in camera ? camera.car : followedCar;
    const car = id >= 0 ? picture.cars[id] : undefined;
    if (exhibit) exhibitShot(goal, lens, exhibit.kind);
    else if (style === 'tour') tourShot(goal, lens, this.seconds);
    else if (style === 'orbit' || !car || car.phase === 'out')
      orbitShot(goal, lens, orbit, picture.cars.length, car);
    else if (style === 'chase') chaseShot(goal, lens, orbit.zoom, car);
    else closeUpShot(goal, lens, car);

    const mayPeer = camera.style === 'player' && style === 'orbit' && !exhibit && !reducedMotion;
    if (mayPeer && car?.phase === 'falling') peerAfter(goal, car);
  }

  /** Returns how far from its goal the camera was. */
  private ease(seconds: number): number {
    const { shot, goal } = this;
    const turn = turnBetween(shot.azimuth, goal.azimuth);
    const apart = Math.abs(goal.x - shot.x) + Math.abs(goal.y - shot.y) + Math.abs(goal.z - shot.z);
    const gap = apart + Math.abs(turn) + Math.abs(goal.distance - shot.distance);
    const place = easing(seconds, HALF_LIFE_SECONDS.place);
    const reach = easing(seconds, HALF_LIFE_SECONDS.reach);
    shot.x = mix(shot.x, goal.x, place);
    shot.y = mix(shot.y, goal.y, place);
    shot.z = mix(shot.z, goal.z, place);
    shot.azimuth += turn * easing(seconds, HALF_LIFE_SECONDS.turn);
    shot.pitch = mix(shot.pitch, goal.pitch, reach);
    shot.distance = mix(shot.distance, goal.distance, reach);
    return gap;
  }

  private place(): void {
    const { x, y, z, azimuth, pitch, distance } = this.shot;
    const level = distance * Math.cos(pitch);
    const swing = Math.sin(this.seconds * KICK.radiansPerSecond);
    const jolt = this.kickStrength * KICK.metresPerMetre * distance * swing;
    const height = y + distance * Math.sin(pitch) + jolt;
    this.camera.position.set(x - level * Math.sin(azimuth), height, z - level * Math.cos(azimuth));
    this.camera.rotation.set(pitch, azimuth, 0);
  }

  /** Shifts the lens, so that a panel at the side does not turn the view. Returns whether it changed. */
  private frame({ width, height }: Box): boolean {
    const { projected, projection, camera } = this;
    // A lost context has no size, and a NaN would stay in the easing for ever.
    const aspect = camera.getEngine().getScreenAspectRatio() || projected.aspect;
    const isSame =
      aspect === projected.aspect && width === projected.width && height === projected.height;
    if (isSame) return false;
    const down = mix(LENS_HEIGHTS.tall, LENS_HEIGHTS.wide, shareOf(aspect, 0.5, 1.3));
    this.projected = { aspect, width, height };
    this.lens.across = down * aspect * width;
    this.lens.down = down * height;
    camera.fov = 2 * Math.atan(down);
    Matrix.PerspectiveFovLHToRef(camera.fov, aspect, camera.minZ, camera.maxZ, projection);
    projection.multiplyToRef(Matrix.Translation(width - 1, 1 - height, 0), projection);
    camera.freezeProjectionMatrix(projection);
    return true;
  }
}
