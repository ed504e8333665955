import type { CarPicture } from '../../control/session/picture';
import { clamp, mix, shareOf } from '../../model/arithmetic';
import { perilDistance } from '../../model/deck';
import type { Arena } from '../../model/state';

/** What a head is doing. Angles are in radians, with the same senses as a car's. */
export class Expression {
  yaw = 0;
  pitch = 0;
  roll = 0;
  size = 1;
  /** Above 1 it is drawn out tall and thin. */
  stretch = 1;
  /** 0 is shut, 1 is open, and more is out on stalks. */
  eyes = 1;
  /** From 0 to 1, how wide it gapes. */
  mouth = 0;
  /** From -1, flattened, to 1, on end. */
  ears = 0;
}

/** A high camera sees more of a face that looks up a little. */
const CHIN_UP = -0.16;
const LEAN = { roll: 0.36, yaw: 0.45, fullAtSpeed: 8, duck: 0.4 };
const FLINCH = { seconds: 0.5, least: 0.55 };
const GLOAT = { seconds: 1.8, easeSeconds: 0.2, laughRate: 17 };
/** A driver is frightened of where the car will be in a moment. */
const PANIC = { secondsAhead: 0.25, fromMetres: 1.6, fullAtMetres: 0.4, shakeRate: 34 };
const BLINK = { everySeconds: 3.7, seconds: 0.12 };
const SETTLE_SECONDS = 0.1;
const LONG_AGO = -1000;

/** Works out one driver's expression from what happens to the car, all by the match's clock. */
export class Acting {
  readonly expression = new Expression();
  private seconds = LONG_AGO;
  private hitSeconds = LONG_AGO;
  private hitStrength = 0;
  private gloatSeconds = LONG_AGO;
  private fear = 0;
  private hunch = 0;

  /** No two drivers with a different `beat` blink together. */
  constructor(private readonly beat: number) {}

  flinch(strength: number, seconds: number): void {
    this.hitSeconds = seconds;
    this.hitStrength = strength;
  }

  gloat(seconds: number): void {
    this.gloatSeconds = seconds;
  }

  /** When `isCalm`, nothing shakes or bobs. */
  update(car: CarPicture, arena: Arena, seconds: number, isCalm: boolean): Expression {
    if (seconds < this.seconds) this.forgetAfter(seconds);
    const unsettled = Math.exp((this.seconds - seconds) / SETTLE_SECONDS);
    this.seconds = seconds;
    this.fear = mix(fearOf(car, arena), this.fear, unsettled);
    this.hunch = mix(Number(car.boosting || car.windingUp), this.hunch, unsettled);

    const face = this.expression;
    const clock = isCalm ? 0 : seconds;
    const speed = Math.sqrt(car.vx * car.vx + car.vz * car.vz);
    rest(face, seconds + this.beat);
    face.yaw = LEAN.yaw * car.steer;
    face.roll = -LEAN.roll * car.steer * shareOf(speed, 0, LEAN.fullAtSpeed);
    face.pitch += LEAN.duck * this.hunch;
    face.ears = -0.7 * this.hunch;
    const hit = 1 - shareOf(seconds - this.hitSeconds, 0.4 * FLINCH.seconds, FLINCH.seconds);
    const sinceGloat = seconds - this.gloatSeconds;
    const glee = Math.min(sinceGloat, GLOAT.seconds - sinceGloat) / GLOAT.easeSeconds;
    panic(face, this.fear, clock);
    if (car.phase === 'falling') return face;
    // A knock-out is scored at the edge, and is no time for fear.
    laugh(face, clamp(glee, 0, 1), clock);
    wince(face, hit, mix(FLINCH.least, 1, this.hitStrength));
    return face;
  }

  private forgetAfter(seconds: number): void {
    if (this.hitSeconds > seconds) this.hitSeconds = LONG_AGO;
    if (this.gloatSeconds > seconds) this.gloatSeconds = LONG_AGO;
    this.seconds = LONG_AGO;
  }
}

function fearOf(car: CarPicture, arena: Arena): number {
  if (car.phase !== 'driving') return Number(car.phase !== 'dropping');
  const x = car.x + car.vx * PANIC.secondsAhead;
  const z = car.z + car.vz * PANIC.secondsAhead;
  return shareOf(perilDistance(arena, x, z), PANIC.fromMetres, PANIC.fullAtMetres);
}

/** A face with nothing on its mind. The others mix a share of their mood into it. */
export function rest(face: Expression, seconds: number): void {
  face.yaw = face.roll = face.mouth = face.ears = 0;
  face.pitch = CHIN_UP;
  face.size = face.stretch = 1;
  face.eyes = seconds % BLINK.everySeconds > BLINK.everySeconds - BLINK.seconds ? 0 : 1;
}

export function panic(face: Expression, share: number, seconds: number): void {
  face.yaw += 0.22 * share * Math.sin(PANIC.shakeRate * seconds);
  face.pitch = mix(face.pitch, -0.3, share);
  face.stretch = mix(face.stretch, 1.25, share);
  face.eyes = mix(face.eyes, 1.65, share);
  face.mouth = mix(face.mouth, 1, share);
  face.ears = mix(face.ears, 1, share);
}

/** A swollen head, thrown back. */
export function laugh(face: Expression, share: number, seconds: number): void {
  const guffaw = Math.sin(GLOAT.laughRate * seconds);
  face.pitch = mix(face.pitch, -0.4 + 0.14 * guffaw, share);
  face.roll = mix(face.roll, 0.25 * Math.sin(0.4 * GLOAT.laughRate * seconds), share);
  face.size = mix(face.size, 1.3, share);
  face.stretch = mix(face.stretch, 1 + 0.07 * guffaw, share);
  face.eyes = mix(face.eyes, 0.3, share);
  face.mouth = mix(face.mouth, 0.65 + 0.35 * guffaw, share);
  face.ears = mix(face.ears, 0.6 * guffaw, share);
}

export function wince(face: Expression, share: number, force: number): void {
  face.pitch = mix(face.pitch, 0.15 * force, share);
  face.stretch = mix(face.stretch, 1 - 0.32 * force, share);
  face.eyes = mix(face.eyes, 0, share);
  face.ears = mix(face.ears, -1, share);
}
