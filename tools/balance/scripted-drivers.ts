import { chaser } from '../../src/control/bots/chaser';
import type { DriverMaker } from '../../src/control/bots/driver';
import { nearestRival } from '../../src/control/bots/targets';
import { assistAtEdge } from '../../src/control/bots/edge-assist';
import { clamp, headingOf, wrapAngle } from '../../src/model/arithmetic';
import { idleCommand, type Command } from '../../src/model/command';
import { markHome, safeDistance } from '../../src/model/deck';
import { createRandom, nextRandom, randomBetween } from '../../src/model/random';
import type { Car, Spot } from '../../src/model/state';

const LATE_TICKS = 30;
const STEERING_GAIN = 4;
const RIM_MARGIN = 2;
const WHIM_TICKS = 100;
const STRAY_CHANCE = 0.4;
const TAP_CHANCE = 0.25;

function holding(command: Partial<Command>): DriverMaker {
  const held = { ...idleCommand(), ...command };
  return () => () => held;
}

export function angleTo(car: Car, spot: Spot): number {
  return wrapAngle(headingOf(spot.x - car.x, spot.z - car.z) - car.heading);
}

export function steerAt(car: Car, spot: Spot): number {
  return clamp(angleTo(car, spot) * STEERING_GAIN, -1, 1);
}

/** Backs up to the rim, and waits there facing its rival. */
const rimWaiter: DriverMaker = (carId) => {
  const chase = chaser(carId);
  return (state) => {
    const car = state.cars[carId];
    const command = chase(state);
    const arrived = safeDistance(state.arena, car.x, car.z) < RIM_MARGIN;
    if (!arrived) command.steer = steerAt(car, { x: 0, z: 0 });
    command.throttle = arrived ? 0 : -1 / 2;
    return command;
  };
};

/** Ways to play without thinking, none of which should beat a good bot. */
export const CHEAP_TRICKS: Record<string, DriverMaker> = {
  'sit still': holding({}),
  spin: holding({ steer: 1 }),
  circle: holding({ steer: 0.6, throttle: 1 }),
  'wait at the rim': rimWaiter,
  'hold forward and boost': holding({ throttle: 1, boost: true }),
};

/** Aims 300 ms late at its rival, or else at safe ground, and never lifts off, brakes or boosts. */
export const clumsy: DriverMaker = (carId) => {
  const command = { ...idleCommand(), throttle: 1 };
  const seen: Spot[] = [];
  const home = { x: 0, z: 0 };
  return (state) => {
    const car = state.cars[carId];
    markHome(state.arena, car, home);
    const { x, z } = nearestRival(state, car) ?? home;
    seen.push({ x, z });
    if (seen.length > LATE_TICKS + 1) seen.shift();
    command.steer = steerAt(car, seen[0]);
    return command;
  };
};

/** The clumsy driver in a viewer, who taps boost on a whim and often looks at the scenery. */
export const novice: DriverMaker = (carId, seed) => {
  const aim = clumsy(carId, seed);
  const random = createRandom(seed, carId + 1);
  let stray: number | undefined;
  return (state) => {
    const { steer } = aim(state);
    const newWhim = state.tick % WHIM_TICKS === 0;
    if (newWhim)
      stray = nextRandom(random) < STRAY_CHANCE ? randomBetween(random, -0.3, 0.3) : undefined;
    return {
      throttle: 1,
      steer: stray ?? steer,
      boost: newWhim && nextRandom(random) < TAP_CHANCE,
    };
  };
};

export function assisted(seat: DriverMaker): DriverMaker {
  return (carId, seed) => {
    const driver = seat(carId, seed);
    return (state) => {
      const command = { ...driver(state) };
      assistAtEdge(state, carId, command);
      return command;
    };
  };
}
