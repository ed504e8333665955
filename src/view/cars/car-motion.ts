import type { CarPicture } from '../../control/session/picture';
import { clamp, mix } from '../../model/arithmetic';
import type { BodyId } from '../../model/setup';
import { TICKS_PER_SECOND } from '../../model/state';
import { TUNING } from '../../model/tuning';
import { SEAT_EYE, type SeatPose } from './car-space';
import { BAIL_OUT_SECONDS } from './fling';

/** How one car is drawn. Angles are in radians, and x and z within the car are right and ahead. */
export class CarPose {
  x = 0;
  y = 0;
  z = 0;
  heading = 0;
  /** Positive dips the nose. */
  pitch = 0;
  /** Positive leans left. */
  roll = 0;
  /** It has toppled by `tumble` toward the bearing `tumbleHeading`. */
  tumble = 0;
  tumbleHeading = 0;
  width = 1;
  height = 1;
  length = 1;
  /** How far the driver's head and the pole are thrown, in metres. */
  joltX = 0;
  joltZ = 0;
  wheel = 0;
  /** The pennant's turn from straight behind, and from 0 to 1 how hard it flaps. */
  pennant = 0;
  flutter = 0;
  /** What the dials read, from 0 to 1. */
  speed = 0;
  charge = 0;
  flash = 0;
  heavy = false;
  /** Seen through its driver's eyes. */
  seated = false;
  /** Its driver has taken to the parachute. */
  bailedOut = false;
}

/** 'calm' does without shaking and flashes. A seat holds the car level and rigid round its eye. */
export type Manner = 'lively' | 'calm' | SeatPose;

type Stance = Pick<CarPose, 'pitch' | 'roll' | 'width' | 'height' | 'length'>;

/** A damped spring, in radians a second and decay a second. */
interface Spring {
  rate: number;
  decay: number;
}

const SQUASH: Spring = { rate: 24, decay: 9 };
const ROCK: Spring = { rate: 15, decay: 5 };
const JOLT: Spring = { rate: 17, decay: 3.6 };
/** What a full hit, a landing, a full-speed turn and a standing start do at most. */
const HIT = { squash: 0.3, rock: 0.42, jolt: 0.42, flash: 0.6, flashSeconds: 0.14, least: 0.25 };
const LANDING_SQUASH = 0.42;
const LEAN = { roll: 0.13, jolt: 0.1 };
const SURGE = { pitch: 0.14, jolt: 0.16, settleSeconds: 0.16 };
/** How each body holds itself in its boost. A roll is that of a full turn. */
const DASH_POSES: Record<BodyId, Stance> = {
  classic: { pitch: 0, roll: 0, width: 1, height: 1, length: 1 },
  dart: { pitch: 0, roll: 0, width: 0.82, height: 0.88, length: 1.38 },
  bruiser: { pitch: 0.16, roll: 0, width: 1.22, height: 1.12, length: 1.1 },
  beetle: { pitch: -0.22, roll: -0.6, width: 1, height: 1, length: 1 },
};
/** It rears up before a slam. */
const WIND_UP_POSE: Stance = { pitch: -0.62, roll: 0, width: 1.15, height: 1.1, length: 0.85 };
const STANCE_SECONDS = 0.05;
const WHEEL_LOCK = 0.85;
const HEAVY_GROWTH = 1.12;
const DROP = { stretch: 0.12, growSeconds: 0.3 };
const TUMBLE = { rate: { lively: 8, calm: 2.4 }, twist: 3.5, shrinkSeconds: 0.2 };
/** In metres a second: stiff enough that a pennant is seldom edge-on to a camera behind it. */
const BREEZE = { x: 7, z: 1.5 };
const HALF_WIDTH = 0.7;
const HALF_LENGTH = 1.1;

/** 1 at the blow, then swinging about 0. */
function rebound(spring: Spring, seconds: number): number {
  return seconds < 0 ? 0 : Math.exp(-spring.decay * seconds) * Math.cos(spring.rate * seconds);
}

/** 0 at the blow, then swinging about 0. */
function swing(spring: Spring, seconds: number): number {
  return seconds < 0 ? 0 : Math.exp(-spring.decay * seconds) * Math.sin(spring.rate * seconds);
}

const LONG_AGO = -1000;

/** Gives one car weight: it leans, surges, squashes, rocks and tumbles, all by the match's clock. */
export class CarMotion {
  readonly pose = new CarPose();
  private seconds = LONG_AGO;
  private settledSpeed = 0;
  private landedSeconds = LONG_AGO;
  private hitSeconds = LONG_AGO;
  private hitStrength = 0;
  private hitX = 0;
  private hitZ = 0;
  /** Where on the car the blow fell, from its nose; NaN until the car is next seen. */
  private hitAngle = 0;
  /** From 0 to 1, how far it has taken each stance. */
  private dashing = 0;
  private windingUp = 0;

  constructor(private readonly body: BodyId = 'classic') {}

  hit(x: number, z: number, strength: number, seconds: number): void {
    const stillRocking = this.hitStrength * Math.exp(-ROCK.decay * (seconds - this.hitSeconds));
    if (seconds >= this.hitSeconds && strength < stillRocking) return;
    this.hitSeconds = seconds;
    this.hitStrength = strength;
    this.hitX = x;
    this.hitZ = z;
    this.hitAngle = NaN;
  }

  land(seconds: number): void {
    this.landedSeconds = seconds;
  }

  update(car: CarPicture, seconds: number, manner: Manner): CarPose {
    const { pose } = this;
    if (seconds < this.seconds) this.forgetAfter(seconds);
    pose.x = car.x;
    pose.y = car.y;
    pose.z = car.z;
    pose.heading = car.heading;
    pose.wheel = car.steer * WHEEL_LOCK;
    pose.speed = Math.min(Math.sqrt(car.vx * car.vx + car.vz * car.vz) / TUNING.boostSpeed, 1);
    pose.charge = car.charge;
    pose.heavy = car.heavy;
    pose.seated = typeof manner === 'object';
    pose.bailedOut = car.phase === 'falling' && car.phaseSeconds >= BAIL_OUT_SECONDS;
    pose.pitch = pose.roll = pose.tumble = pose.joltX = pose.joltZ = pose.flash = 0;
    pose.width = pose.height = pose.length = 1;
    this.flyPennant(car);
    if (typeof manner === 'object') {
      this.frame(manner);
    } else {
      this.drive(car, seconds);
      this.boost(car, seconds);
      this.takeHit(car, seconds - this.hitSeconds, manner);
      this.stretch(car, seconds - this.landedSeconds);
      // The low side of the skirt stays on the deck.
      pose.y += Math.abs(pose.roll) * HALF_WIDTH + Math.abs(pose.pitch) * HALF_LENGTH;
      if (car.phase === 'falling') this.fall(car, manner);
    }
    this.seconds = seconds;
    return pose;
  }

  /** The seat turns more slowly than a spun car and never drops, and the cockpit stays with it. */
  private frame({ x, z, yaw }: SeatPose): void {
    this.pose.x = x - SEAT_EYE.z * Math.sin(yaw);
    this.pose.y = 0;
    this.pose.z = z - SEAT_EYE.z * Math.cos(yaw);
    this.pose.heading = yaw;
  }

  private forgetAfter(seconds: number): void {
    if (this.hitSeconds > seconds) this.hitSeconds = LONG_AGO;
    if (this.landedSeconds > seconds) this.landedSeconds = LONG_AGO;
    this.seconds = LONG_AGO;
  }

  private flyPennant(car: CarPicture): void {
    const windX = BREEZE.x - car.vx;
    const windZ = BREEZE.z - car.vz;
    const wind = Math.sqrt(windX * windX + windZ * windZ);
    this.pose.pennant = Math.atan2(-windX, -windZ) - car.heading;
    this.pose.flutter = car.phase === 'driving' ? Math.min(wind / TUNING.topSpeed, 1) : 1;
  }

  private drive(car: CarPicture, seconds: number): void {
    const speed =
      (car.vx * Math.sin(car.heading) + car.vz * Math.cos(car.heading)) / TUNING.topSpeed;
    const unsettled = Math.exp((this.seconds - seconds) / SURGE.settleSeconds);
    this.settledSpeed = speed + (this.settledSpeed - speed) * unsettled;
    if (car.phase !== 'driving') return;
    const surge = clamp(speed - this.settledSpeed, -1, 1);
    const turn = car.steer * clamp(speed, -1, 1);
    this.pose.pitch = -SURGE.pitch * surge;
    this.pose.roll = LEAN.roll * turn;
    // The driver leans into a bend while the car rolls out of it.
    this.pose.joltX = LEAN.jolt * turn;
    this.pose.joltZ = -SURGE.jolt * surge;
  }

  private boost(car: CarPicture, seconds: number): void {
    const unsettled = Math.exp((this.seconds - seconds) / STANCE_SECONDS);
    this.dashing = mix(Number(car.boosting), this.dashing, unsettled);
    this.windingUp = mix(Number(car.windingUp), this.windingUp, unsettled);
    this.adopt(DASH_POSES[this.body], this.dashing, car.steer);
    this.adopt(WIND_UP_POSE, this.windingUp, car.steer);
  }

  private adopt(stance: Stance, share: number, steer: number): void {
    const { pose } = this;
    pose.pitch += stance.pitch * share;
    pose.roll += stance.roll * share * steer;
    pose.width *= mix(1, stance.width, share);
    pose.height *= mix(1, stance.height, share);
    pose.length *= mix(1, stance.length, share);
  }

  private takeHit(car: CarPicture, age: number, manner: Manner): void {
    const { pose } = this;
    if (Number.isNaN(this.hitAngle)) {
      this.hitAngle = Math.atan2(this.hitX - car.x, this.hitZ - car.z) - car.heading;
    }
    const right = Math.sin(this.hitAngle);
    const ahead = Math.cos(this.hitAngle);
    const force = HIT.least + (1 - HIT.least) * this.hitStrength;
    const squash = HIT.squash * force * rebound(SQUASH, age);
    pose.width -= squash * (right * right - 0.4 * ahead * ahead);
    pose.length -= squash * (ahead * ahead - 0.4 * right * right);
    pose.height += 0.6 * squash;
    const jolt = HIT.jolt * force * swing(JOLT, age);
    pose.joltX += jolt * right;
    pose.joltZ += jolt * ahead;
    if (manner === 'calm') return;
    const rock = HIT.rock * force * swing(ROCK, age);
    pose.roll += rock * right;
    pose.pitch -= 0.7 * rock * ahead;
    if (age >= 0) pose.flash = HIT.flash * force * Math.max(1 - age / HIT.flashSeconds, 0);
  }

  private stretch(car: CarPicture, sinceLanding: number): void {
    const taller =
      car.phase === 'dropping' ? DROP.stretch : -LANDING_SQUASH * rebound(SQUASH, sinceLanding);
    const arrival =
      car.phase === 'dropping' ? clamp(car.phaseSeconds / DROP.growSeconds, 0.01, 1) : 1;
    const growth = arrival * (car.heavy ? HEAVY_GROWTH : 1);
    this.pose.height *= (1 + taller) * growth;
    this.pose.width *= (1 - taller / 2) * growth;
    this.pose.length *= (1 - taller / 2) * growth;
  }

  private fall(car: CarPicture, manner: 'lively' | 'calm'): void {
    const { pose } = this;
    const age = car.phaseSeconds;
    const moving = car.vx !== 0 || car.vz !== 0;
    pose.tumbleHeading = moving ? Math.atan2(car.vx, car.vz) : car.heading;
    pose.tumble = age * TUMBLE.rate[manner];
    pose.heading += TUMBLE.twist * age;
    pose.joltX += LEAN.jolt * Math.sin(JOLT.rate * age);
    const left = TUNING.fallTicks / TICKS_PER_SECOND - age;
    const size = clamp(left / TUMBLE.shrinkSeconds, 0.01, 1);
    pose.width *= size;
    pose.height *= size;
    pose.length *= size;
  }
}
