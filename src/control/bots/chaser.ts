import { clamp, headingOf, wrapAngle } from '../../model/arithmetic';
import { idleCommand } from '../../model/command';
import type { Driver } from './driver';
import { nearestRival } from './targets';

/** Full lock for each radian that the nose is off its mark. */
const STEERING_GAIN = 4;
/** It drives once its mark is within this many radians of its nose. */
const CHARGING_ANGLE = 0.6;

/** The base game's bot: it turns to face the nearest car and rams, with no delay and no boost. */
export function chaser(carId: number): Driver {
  const command = idleCommand();
  return (state) => {
    const car = state.cars[carId];
    const rival = nearestRival(state, car);
    const error = rival ? wrapAngle(headingOf(rival.x - car.x, rival.z - car.z) - car.heading) : 0;
    command.steer = clamp(error * STEERING_GAIN, -1, 1);
    command.throttle = rival && Math.abs(error) < CHARGING_ANGLE ? 1 : 0;
    return command;
  };
}
