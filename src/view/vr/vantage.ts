import { clamp, DEGREE, mix, turnBetween } from '../../model/arithmetic';
import { easing } from '../easing';
import { SEAT_DEGREES_PER_SECOND } from '../../control/input/head';
import type { Viewpoint } from '../../control/input/pointing';
import type { CarPicture } from '../../control/session/picture';
import type { Show } from '../../control/session/show';
import { SEAT_EYE } from '../cars/car-space';

/** Places that never move. `scale` is metres of the world to a real one: more makes it a toy. */
const STANDS = {
  grandstand: { x: 0, y: 13, z: -27, scale: 6 },
  // An exhibit stands to the left of the panel, and within the 42° that a narrow lens shows.
  turntable: { x: 5.8, y: 2.8, z: -9.4, scale: 1 },
  podium: { x: 11.8, y: 4.5, z: -18.9, scale: 1 },
};
/** What pointing means to those who watch from the grandstand. */
export const GRANDSTAND_VIEWPOINT: Readonly<Viewpoint> = {
  x: 0,
  y: 0,
  z: 0,
  azimuth: 0,
  pitch: Math.atan2(STANDS.grandstand.y, -STANDS.grandstand.z),
  distance: Math.hypot(STANDS.grandstand.y, STANDS.grandstand.z),
};
const FADE_SECONDS = { out: 0.2, in: 0.3 };
const MOST_TURN_RATE = SEAT_DEGREES_PER_SECOND * DEGREE;
/** A change of velocity this fast, in metres a second each second, closes the vignette fully. */
const FULL_ACCELERATION = 70;
const RUSH_HALF_LIFE_SECONDS = 0.12;

export type Place = 'seat' | keyof typeof STANDS;

/** Where the player is in VR. It changes place only in the dark, and never tilts or drops. */
export class Vantage {
  place: Place = 'grandstand';
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  scale = 1;
  /** From 0 to 1. */
  darkness = 1;
  /** How hard the seat turns and accelerates, from 0 to 1. */
  rush = 0;
  private matchSeconds = 0;
  private vx = 0;
  private vz = 0;
  private isCutting = true;

  /** The scene has changed: the next frame starts afresh, from the dark. */
  cut(): void {
    this.isCutting = true;
  }

  follow(wanted: Place, { picture, followedCar }: Show, seconds: number): void {
    const isArriving = this.isCutting || (wanted !== this.place && this.darkness === 1);
    if (isArriving) this.place = wanted;
    const fade = wanted === this.place ? -seconds / FADE_SECONDS.in : seconds / FADE_SECONDS.out;
    this.darkness = isArriving ? 1 : clamp(this.darkness + fade, 0, 1);
    this.isCutting = false;

    const passed = picture.seconds - this.matchSeconds;
    const car = picture.cars[followedCar];
    this.matchSeconds = picture.seconds;
    let rush = 0;
    if (this.place !== 'seat') this.stand(STANDS[this.place]);
    else if (isArriving) this.sit(car);
    else if (passed > 0) rush = this.ride(car, passed);
    this.rush = mix(this.rush, rush, easing(seconds, RUSH_HALF_LIFE_SECONDS));
  }

  private stand({ x, y, z, scale }: (typeof STANDS)[keyof typeof STANDS]): void {
    this.x = x;
    this.y = y;
    this.z = z;
    this.yaw = 0;
    this.scale = scale;
  }

  private sit(car: CarPicture, yaw = car.heading): void {
    this.x = car.x + SEAT_EYE.z * Math.sin(car.heading);
    this.y = SEAT_EYE.y;
    this.z = car.z + SEAT_EYE.z * Math.cos(car.heading);
    this.yaw = yaw;
    this.scale = 1;
    this.vx = car.vx;
    this.vz = car.vz;
  }

  /** Returns the rush of this moment. */
  private ride(car: CarPicture, seconds: number): number {
    const mostTurn = MOST_TURN_RATE * seconds;
    const turn = clamp(turnBetween(this.yaw, car.heading), -mostTurn, mostTurn);
    const acceleration = Math.hypot(car.vx - this.vx, car.vz - this.vz) / seconds;
    this.sit(car, this.yaw + turn);
    return Math.min(1, (0.7 * Math.abs(turn)) / mostTurn + acceleration / FULL_ACCELERATION);
  }
}
