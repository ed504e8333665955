import { clamp, DEGREE } from '../../model/arithmetic';

/** The view from the driver's seat turns no faster than this, for comfort. */
export const SEAT_DEGREES_PER_SECOND = 120;

export interface Rotation {
  x: number;
  y: number;
  z: number;
  w: number;
}

/** Radians. Yaw is to the right, pitch is upward, and tilt leans toward the right shoulder. */
export interface Head {
  yaw: number;
  pitch: number;
  tilt: number;
}

/** What the phone's motion sensors report, in degrees. */
export interface Orientation {
  alpha: number;
  beta: number;
  gamma: number;
  /** How far the page is turned on the screen. */
  screenAngle: number;
}

const safeAsin = (sine: number): number => Math.asin(clamp(sine, -1, 1));

/** Reads a head from a rotation in the game's left-handed space, where +z is ahead. */
export function readHead({ x, y, z, w }: Rotation, into: Head): void {
  into.yaw = Math.atan2(2 * (x * z + w * y), 1 - 2 * (x * x + y * y));
  into.pitch = safeAsin(2 * (y * z - w * x));
  // How far the right ear has dropped. Unlike a roll angle, this stays calm when looking up.
  into.tilt = safeAsin(-2 * (x * y + w * z));
}

/** Radians between the top of the head and straight up. */
export function leanOf({ x, z }: Rotation): number {
  return Math.acos(clamp(1 - 2 * (x * x + z * z), -1, 1));
}

/** Turns `rotation` further, about one of its own axes. */
function turn(rotation: Rotation, axis: 'x' | 'y' | 'z', degrees: number): void {
  const { x, y, z, w } = rotation;
  const sine = Math.sin((degrees * DEGREE) / 2);
  const cosine = Math.cos((degrees * DEGREE) / 2);
  const ax = axis === 'x' ? sine : 0;
  const ay = axis === 'y' ? sine : 0;
  const az = axis === 'z' ? sine : 0;
  rotation.x = x * cosine + w * ax + y * az - z * ay;
  rotation.y = y * cosine + w * ay + z * ax - x * az;
  rotation.z = z * cosine + w * az + x * ay - y * ax;
  rotation.w = w * cosine - x * ax - y * ay - z * az;
}

/** The rotation of someone who looks through the phone's screen. */
export function rotationOfPhone(orientation: Orientation, into: Rotation): void {
  into.x = into.y = into.z = 0;
  into.w = 1;
  // The sensors' world has z up and is right-handed; the last step changes hands.
  turn(into, 'x', -90);
  turn(into, 'z', orientation.alpha);
  turn(into, 'x', orientation.beta);
  turn(into, 'y', orientation.gamma);
  turn(into, 'z', -orientation.screenAngle);
  into.z = -into.z;
  into.w = -into.w;
}
