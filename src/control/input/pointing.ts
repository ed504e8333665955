import { clamp, cos, DEGREE, headingOf, shareOf, sin, turnBetween } from '../../model/arithmetic';
import type { Command } from '../../model/command';
import type { Car } from '../../model/state';
import type { Aim } from './device';

/** Where the flat camera looks, as drawn: along (sin, cos) of `azimuth`, down by `pitch`. */
export interface Viewpoint {
  x: number;
  y: number;
  z: number;
  azimuth: number;
  pitch: number;
  distance: number;
}

/** Lock for each radian still to turn. */
const STEERING_GAIN = 4;
/** A spin from a hit turns the car as far as it would in this long at its present rate. */
const SPIN_SECONDS = 0.14;
/** Once it has begun to turn round, the car keeps to that way unless the other is this much shorter. */
const COMMITMENT = 25 * DEGREE;
/** The pedal is flat down within the first of these from the way, and up at the second. */
const PEDAL = { full: 20 * DEGREE, none: 70 * DEGREE };
/** A boost goes where the nose points, so it waits a while for the nose to come round. */
const BOOST = { within: 20 * DEGREE, waitTicks: 100 };
/** In metres a second: the brake is flat down above `full`, and let off below `done`. */
const BRAKE = { full: 2, done: 0.3 };
/** Behind a camera that turns with the car: full lock at `lock` from ahead, and reverse past `back`. */
const CHASE = { lock: 100 * DEGREE, back: 125 * DEGREE, leastPedal: 0.6 };

/** The heading along which a car at this spot moves across the screen as `aim` points. */
export function headingOnDeck(
  view: Readonly<Viewpoint>,
  car: Pick<Car, 'x' | 'z'>,
  aim: Aim,
): number {
  const { azimuth, pitch, distance } = view;
  const x = car.x - view.x;
  const z = car.z - view.z;
  // From the eye to the car.
  const right = x * cos(azimuth) - z * sin(azimuth);
  const ahead = x * sin(azimuth) + z * cos(azimuth) + distance * cos(pitch);
  const below = view.y + distance * sin(pitch);
  // Up the screen leaves the deck, so it is brought back down along the line of sight.
  const back = (aim.up * cos(pitch)) / Math.max(below, 1);
  return azimuth + headingOf(aim.across + right * back, aim.up * sin(pitch) + ahead * back);
}

/** Turns one player's pointing into commands. */
export class Pointing {
  private isStopping = false;
  private boostWaitTicks = 0;

  /** With no `view`, the camera turns with the car, whose nose is always up the screen. */
  drive(car: Car, aim: Aim, view: Readonly<Viewpoint> | undefined, command: Command): void {
    if (aim.boost) this.boostWaitTicks = BOOST.waitTicks;
    let isLinedUp = true;
    if (aim.push === 0) this.stop(car, command);
    else if (view) isLinedUp = head(car, headingOnDeck(view, car, aim), aim.push, command);
    else steerFromBehind(aim, command);
    this.isStopping ||= aim.push > 0;

    command.boost = isLinedUp && this.boostWaitTicks > 0;
    this.boostWaitTicks = command.boost ? 0 : Math.max(0, this.boostWaitTicks - 1);
  }

  release(): void {
    this.isStopping = false;
    this.boostWaitTicks = 0;
  }

  private stop(car: Car, command: Command): void {
    const speed = car.vx * car.noseX + car.vz * car.noseZ;
    this.isStopping = car.boostTicks > 0 || (this.isStopping && Math.abs(speed) > BRAKE.done);
    command.steer = 0;
    command.throttle = this.isStopping ? clamp(-speed / BRAKE.full, -1, 1) : 0;
  }
}

/** Backs toward a heading that is behind while the nose swings round. Returns whether it is there. */
function head(car: Car, heading: number, push: number, command: Command): boolean {
  const lean = car.steer * COMMITMENT;
  const turn = turnBetween(car.heading + car.spin * SPIN_SECONDS + lean, heading) + lean;
  const off = Math.abs(turnBetween(car.heading, heading));
  const forward = shareOf(off, PEDAL.none, PEDAL.full);
  const backward = shareOf(Math.PI - off, PEDAL.none, PEDAL.full);
  command.steer = clamp(turn * STEERING_GAIN, -1, 1);
  command.throttle = push * (forward - backward);
  return off < BOOST.within;
}

/** The way is never reached, since the picture turns too. So the angle sets how tight the curve is. */
function steerFromBehind({ across, up, push }: Aim, command: Command): void {
  const angle = headingOf(across, up);
  const off = Math.abs(angle);
  const isBacking = off > CHASE.back;
  // Backing, the tail goes where the thumb points.
  const lock = (isBacking ? off - Math.PI : off) / CHASE.lock;
  command.steer = clamp(Math.sign(angle) * lock * push, -1, 1);
  command.throttle = push * (isBacking ? -1 : Math.max(CHASE.leastPedal, cos(angle)));
}
