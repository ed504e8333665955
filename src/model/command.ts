import { clamp } from './arithmetic';

/** What one driver asks of one car for one tick. */
export interface Command {
  /** -1 is full reverse, 1 full ahead. */
  throttle: number;
  /** -1 to 1; positive turns right and raises the heading. */
  steer: number;
  boost: boolean;
}

/** Each axis fits in a signed byte. */
export const AXIS_STEPS = 127;

export function idleCommand(): Command {
  return { throttle: 0, steer: 0, boost: false };
}

function quantiseAxis(value: number): number {
  const steps = Math.round(clamp(value, -1, 1) * AXIS_STEPS);
  // NaN and -0 both become 0.
  return (steps | 0) / AXIS_STEPS;
}

/** Clamps and rounds a command, in place unless it is given another to write into. */
export function quantise(command: Command, into: Command = command): Command {
  into.throttle = quantiseAxis(command.throttle);
  into.steer = quantiseAxis(command.steer);
  into.boost = command.boost;
  return into;
}
