import type { Box } from '../../control/input/targets';
import { objectiveOf } from '../../control/session/picture';
import { isShared, type Show } from '../../control/session/show';
import { length, mix, shareOf } from '../../model/arithmetic';
import { NOBODY } from '../../model/events';
import { MAX_CARS } from '../../model/setup';
import type { Spot } from '../../model/state';
import type { Director } from './director';
import type { ScreenPoint, WorldPoint } from './lens';

/** In layout units: half an arrow's size for a rival that is near, one that is far, and the ball or ring. */
const SIZES = { near: 22, far: 15, objective: 38 };
const METRES = { near: 8, far: 22 };
/** An arrow fades in as its rival's middle goes this far out of view. */
const FADE_UNITS = 14;

/** At `x` and `y` on the screen, pointing along the unit vector (`towardX`, `towardY`). */
export interface Arrow {
  car: number;
  x: number;
  y: number;
  towardX: number;
  towardY: number;
  size: number;
  opacity: number;
}

/** What lies over the picture, in layout units from the top left. */
export interface Cover {
  width: number;
  height: number;
  items: readonly { box: Box }[];
}

const blankArrow = (): Arrow => ({
  car: NOBODY,
  x: 0,
  y: 0,
  towardX: 0,
  towardY: 0,
  size: 0,
  opacity: 0,
});

const place: WorldPoint = { x: 0, y: 0, z: 0 };
const own: ScreenPoint = { x: 0, y: 0 };
const seen: ScreenPoint = { x: 0, y: 0 };

/** Arrows to the rivals out of view, each as far toward its rival as the display leaves room. */
export class RivalArrows {
  readonly arrows: Arrow[] = Array.from({ length: MAX_CARS }, blankArrow);
  /** To the ball or the ring; its opacity is 0 while that is in view. */
  readonly objective: Arrow = { ...blankArrow(), size: SIZES.objective };
  count = 0;

  constructor(
    private readonly director: Director,
    readonly cover: Cover,
  ) {}

  clear(): void {
    this.count = this.objective.opacity = 0;
  }

  point(show: Show): void {
    const { cars } = show.picture;
    // On a shared screen they point from its middle.
    const followedCar = isShared(show) ? NOBODY : show.followedCar;
    this.clear();
    if (!isShared(show) && cars[followedCar]?.phase !== 'driving') return;
    const car = followedCar === NOBODY ? this.director.shot : cars[followedCar];
    this.project(car.x, car.z, own);
    for (let id = 0; id < cars.length; id++) {
      if (id === followedCar || cars[id].phase !== 'driving') continue;
      const arrow = this.arrows[this.count];
      if (!this.aim(arrow, car, cars[id])) continue;
      const metres = length(cars[id].x - car.x, cars[id].z - car.z);
      arrow.car = id;
      arrow.size = mix(SIZES.near, SIZES.far, shareOf(metres, METRES.near, METRES.far));
      this.sendOut(arrow);
      this.count++;
    }
    const objective = objectiveOf(show.picture);
    if (objective && this.aim(this.objective, car, objective)) this.sendOut(this.objective);
  }

  /** Turns an arrow toward a target, and tells whether that is out of view. */
  private aim(arrow: Arrow, from: Spot, { x, z }: Spot): boolean {
    const { width, height } = this.cover;
    this.project(x, z, seen);
    const outside = Math.max(-seen.x, seen.x - width, -seen.y, seen.y - height);
    if (outside <= 0) return false;
    // The target may be behind the camera, but a step toward it is not.
    const metres = length(x - from.x, z - from.z);
    this.project(mix(from.x, x, 1 / metres), mix(from.z, z, 1 / metres), seen);
    const step = length(seen.x - own.x, seen.y - own.y);
    arrow.towardX = (seen.x - own.x) / step;
    arrow.towardY = (seen.y - own.y) / step;
    arrow.opacity = shareOf(outside, 0, FADE_UNITS);
    return true;
  }

  private project(x: number, z: number, into: ScreenPoint): void {
    place.x = x;
    place.z = z;
    this.director.project(place, into);
    into.x *= this.cover.width;
    into.y *= this.cover.height;
  }

  /** From the player's car to the screen's edge, or to the first thing in its way. */
  private sendOut(arrow: Arrow): void {
    const { width, height, items } = this.cover;
    const { towardX, towardY, size } = arrow;
    let reach = Math.min(
      Math.abs(((towardX > 0 ? width - size : size) - own.x) / towardX),
      Math.abs(((towardY > 0 ? height - size : size) - own.y) / towardY),
    );
    for (let at = 0; at < items.length; at++) {
      const { box } = items[at];
      const left = (box.x - size - own.x) / towardX;
      const right = (box.x + box.width + size - own.x) / towardX;
      const top = (box.y - size - own.y) / towardY;
      const bottom = (box.y + box.height + size - own.y) / towardY;
      const entry = Math.max(Math.min(left, right), Math.min(top, bottom));
      const exit = Math.min(Math.max(left, right), Math.max(top, bottom));
      if (entry > 0 && entry < exit && entry < reach) reach = entry;
    }
    arrow.x = own.x + towardX * reach;
    arrow.y = own.y + towardY * reach;
  }
}
