import type { Settings } from '../../control/formats/saves/settings';
import type { Box } from '../../control/input/targets';
import type { Exhibit } from '../../control/menus/screen';
import { isShared, type Show } from '../../control/session/show';
import { clamp, mix, shareOf, turnBetween } from '../../model/arithmetic';
import type { MatchEvent } from '../../model/events';
import { placeOf } from '../cars/fling';
import { easing } from '../easing';
import { ActionCamera } from './action';
import { GroupCamera } from './group';
import { blankShot, sight, type Lens, type ScreenPoint, type WorldPoint } from './lens';
import {
  chaseShot,
  closeUpShot,
  exhibitShot,
  orbitShot,
  peerAfter,
  tourShot,
  ZOOM_RANGE,
  type Orbit,
} from './shots';

/** The tangent of half the view's height, on a wide and on a tall screen. */
const LENS_HEIGHTS = { wide: 0.42, tall: 0.66 };
const HALF_LIFE_SECONDS = { place: 0.07, turn: 0.09, reach: 0.14 };
/** Per layout unit of a swipe. */
const SWIPE = { radians: 0.006, zoom: 0.004 };
const SLIP_UNITS = 20;
const KICK = { metresPerMetre: 0.012, halfLifeSeconds: 0.07, radiansPerSecond: 55 };
const CUT_CLIMB_METRES = 8;
/** Less than this from its goal, in metres or radians, and the camera has stopped. */
const SETTLED = 0.002;

/** What there is to look at. */
export interface Subject {
  show: Show;
  exhibit: Exhibit | undefined;
  /** The part of the screen to centre it in, in shares of the whole, from the top left. */
  open: Box;
  playerCamera: Settings['camera'];
  reducedMotion: boolean;
}

/** Works the flat screen's camera: it eases toward the shot that suits its subject. */
export class Director {
  readonly goal = blankShot();
  /** As drawn, with any shake. */
  readonly shot = blankShot();
  /** The whole screen's width over its height, and the tangent of half its height. */
  readonly screen = { aspect: 1, down: 1 };
  private readonly open = { width: 1, height: 1 };
  private readonly lens: Lens = { across: 1, down: 1 };
  private readonly orbit: Orbit = { azimuth: 0, zoom: 1 };
  private readonly action = new ActionCamera();
  private readonly group = new GroupCamera();
  private readonly place: WorldPoint = { x: 0, y: 0, z: 0 };
  private playerCamera: Settings['camera'] | undefined;
  private isCutting = true;
  private seconds = 0;
  private kickStrength = 0;
  private jolt = 0;

  swipe(across: number, down: number): void {
    const zoom = this.orbit.zoom * Math.exp(down * SWIPE.zoom);
    this.orbit.zoom = clamp(zoom, ZOOM_RANGE.least, ZOOM_RANGE.most);
    this.orbit.azimuth += across * SWIPE.radians;
  }

  /** Takes back every swipe. Returns whether they came to more than a slip of the thumb. */
  recentre(): boolean {
    const { orbit } = this;
    const turn = this.playerCamera === 'chase' ? 0 : Math.abs(turnBetween(0, orbit.azimuth));
    const swiped = turn / SWIPE.radians + Math.abs(Math.log(orbit.zoom)) / SWIPE.zoom;
    orbit.zoom = 1;
    orbit.azimuth = 0;
    return swiped > SLIP_UNITS;
  }

  kick(strength: number): void {
    this.kickStrength = Math.max(this.kickStrength, strength);
  }

  react(event: MatchEvent): void {
    this.action.react(event);
  }

  /** Has the next frame start at its goal. */
  cut(): void {
    this.isCutting = true;
    this.action.cut();
    this.group.cut();
  }

  /** Returns whether the picture has moved. */
  follow(subject: Subject, aspect: number, seconds: number): boolean {
    const { shot, goal } = this;
    if (subject.playerCamera !== (this.playerCamera ?? subject.playerCamera)) this.recentre();
    this.playerCamera = subject.playerCamera;
    this.frame(subject.open, aspect);
    this.seconds += seconds;
    this.chooseShot(subject);
    shot.y -= this.jolt;
    // Easing back up from a fall would pass through the deck.
    this.isCutting ||= goal.y - shot.y > CUT_CLIMB_METRES;
    const gap = this.ease(this.isCutting ? Infinity : seconds);
    this.isCutting = false;
    this.kickStrength *= 1 - easing(seconds, KICK.halfLifeSeconds);
    const swing = Math.sin(this.seconds * KICK.radiansPerSecond);
    this.jolt = this.kickStrength * KICK.metresPerMetre * shot.distance * swing;
    shot.y += this.jolt;
    return gap + this.kickStrength > SETTLED;
  }

  /** Where a point of the world is drawn, in shares of the screen from its top left. */
  project(point: WorldPoint, into: ScreenPoint): ScreenPoint {
    sight(this.shot, this.lens, point, into);
    into.x = (this.open.width * (1 + into.x)) / 2;
    into.y = (this.open.height * (1 - into.y)) / 2;
    return into;
  }

  private frame({ width, height }: Box, aspect: number): void {
    const down = mix(LENS_HEIGHTS.tall, LENS_HEIGHTS.wide, shareOf(aspect, 0.5, 1.3));
    this.screen.aspect = aspect;
    this.screen.down = down;
    this.open.width = width;
    this.open.height = height;
    this.lens.across = down * aspect * width;
    this.lens.down = down * height;
  }

  private chooseShot({ show, exhibit, playerCamera, reducedMotion }: Subject): void {
    const { goal, lens, orbit, place } = this;
    const { camera, picture, followedCar } = show;
    const isLive = camera.style === 'player' || camera.style === 'tour';
    const ownStyle = camera.style === 'player' ? playerCamera : camera.style;
    const style = isLive && isShared(show) ? 'group' : ownStyle;
    const id = 'car' in camera ? camera.car : followedCar;
    const car = id >= 0 ? picture.cars[id] : undefined;
    if (car) placeOf(car, picture.arena, place);
    if (exhibit) exhibitShot(goal, lens, exhibit.kind);
    else if (style === 'group') this.group.shoot(goal, lens, orbit, show);
    else if (style === 'tour') tourShot(goal, lens, picture, this.seconds);
    else if (!car || car.phase === 'out') orbitShot(goal, lens, orbit, picture);
    else if (style === 'orbit') orbitShot(goal, lens, orbit, picture, place);
    else if (style === 'action') this.action.shoot(goal, lens, orbit, picture, id, show.quarry);
    else if (style === 'chase') chaseShot(goal, lens, orbit.zoom, car, place);
    else closeUpShot(goal, lens, place);

    const mayPeer = camera.style === 'player' && style === 'orbit' && !exhibit && !reducedMotion;
    if (mayPeer && car?.phase === 'falling') peerAfter(goal, place);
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
}
