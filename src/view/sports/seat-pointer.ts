import { clamp, DEGREE, length, shareOf, turnBetween } from '../../model/arithmetic';
import { BALL_RADIUS } from '../../model/bodies';
import type { Spot } from '../../model/state';
import type { SeatPose } from '../cars/car-space';

/** It keeps within this angle of the nose, where a viewer's lenses are still sharp. */
const WIDEST = 22 * DEGREE;
/** By the time that its target is this far round, it has turned to point straight sideways. */
const SIDEWAYS = 45 * DEGREE;
const METRES = 5;

/** A place ahead of the seat, and the way that it points as the eye sees it. */
export interface SeatPointer extends Spot {
  towardX: number;
  towardY: number;
}

/** Drawn over something nearer than itself, a pointer would strain the eyes. */
export function isUnderNose(seat: SeatPose, { x, z }: Spot): boolean {
  const bearing = turnBetween(seat.yaw, Math.atan2(x - seat.x, z - seat.z));
  return Math.abs(bearing) < SIDEWAYS && length(x - seat.x, z - seat.z) < METRES + BALL_RADIUS;
}

/** It hangs over a target that is ahead, and otherwise waits at the side that is the shorter turn. */
export function pointFromSeat(seat: SeatPose, target: Spot, into: SeatPointer): SeatPointer {
  const bearing = turnBetween(seat.yaw, Math.atan2(target.x - seat.x, target.z - seat.z));
  const yaw = seat.yaw + clamp(bearing, -WIDEST, WIDEST);
  into.x = seat.x + METRES * Math.sin(yaw);
  into.z = seat.z + METRES * Math.cos(yaw);
  const aside = shareOf(Math.abs(bearing), WIDEST, SIDEWAYS);
  const size = length(aside, 1 - aside);
  into.towardX = (Math.sign(bearing) * aside) / size;
  into.towardY = (aside - 1) / size;
  return into;
}
