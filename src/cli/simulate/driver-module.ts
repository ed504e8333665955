import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { DriverMaker } from '../../control/bots/driver';
import type { Command } from '../../model/command';
import { edgeDistance, safeDistance } from '../../model/deck';
import type { MatchState } from '../../model/state';
import { lend } from './lent-state';

const BOOST_VALUES: unknown[] = [true, false, 1, 0, undefined];

/** When a module's code is run. */
export interface Moment {
  task: 'load' | 'start' | 'drive' | 'background';
  seed: number;
  tick: number;
}

export function driverFault(path: string, { task, seed, tick }: Moment, cause: unknown): Error {
  const when = {
    load: 'to load',
    start: `to start the match with seed ${seed}`,
    drive: `at tick ${tick} of the match with seed ${seed}`,
    background: 'in the background',
  }[task];
  return new Error(`Driver ${path} failed ${when}: ${describeCause(cause)}`, { cause });
}

/** `announce` is called each time just before the module's code is. */
export async function loadDriverModule(
  path: string,
  announce: (moment: Moment) => void,
): Promise<DriverMaker> {
  function attempt<Result>(moment: Moment, action: () => Result): Result {
    announce(moment);
    try {
      return action();
    } catch (error) {
      throw driverFault(path, moment, error);
    }
  }

  const loading: Moment = { task: 'load', seed: 0, tick: 0 };
  const url = pathToFileURL(path).href;
  announce(loading);
  const module = await import(/* webpackIgnore: true */ url).catch((error: unknown) => {
    throw driverFault(path, loading, error);
  });
  const create: unknown = module.default;
  if (typeof create !== 'function') {
    throw driverFault(path, loading, 'its default export must be (carId) => (state) => command.');
  }

  return (carId, seed) => {
    const decide = attempt({ task: 'start', seed, tick: 0 }, () => readDecider(create(carId)));
    const command = (copy: object): Command => readCommand(decide(withMeasures(copy)));
    return (state) =>
      attempt({ task: 'drive', seed, tick: state.tick }, () => lend(state, command));
  };
}

/** They are not enumerable, so the state can still be cloned or written as JSON. */
function withMeasures(copy: object): object {
  const { arena } = copy as MatchState;
  return Object.defineProperties(copy, {
    edgeDistance: { value: (x: number, z: number) => edgeDistance(arena, x, z) },
    safeDistance: { value: (x: number, z: number) => safeDistance(arena, x, z) },
  });
}

function readDecider(value: unknown): (state: object) => unknown {
  if (typeof value === 'function') return value as (state: object) => unknown;
  throw new Error(`it returned ${show(value)}, not a function (state) => command.`);
}

function readCommand(value: unknown): Command {
  if (value instanceof Promise) {
    // Its rejection would otherwise be reported on top of this refusal.
    value.catch(() => {});
    throw new Error('it returned a promise, but a driver must answer at once.');
  }
  if (typeof value !== 'object' || value === null) {
    throw new Error(`it returned ${show(value)}, not { throttle, steer, boost }.`);
  }
  const { throttle, steer, boost } = value as Record<string, unknown>;
  if (!BOOST_VALUES.includes(boost)) {
    throw new Error(`boost must be true or false, but was ${show(boost)}.`);
  }
  return {
    throttle: readAxis('throttle', throttle),
    steer: readAxis('steer', steer),
    boost: Boolean(boost),
  };
}

function readAxis(name: string, value: unknown): number {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw new Error(`${name} must be a number from -1 to 1, but was ${show(value)}.`);
}

export function describeCause(cause: unknown): string {
  if (cause instanceof Error) return cause.message;
  return typeof cause === 'string' ? cause : show(cause);
}

function show(value: unknown): string {
  return inspect(value, {
    depth: 0,
    breakLength: Infinity,
    maxStringLength: 40,
    maxArrayLength: 4,
  });
}
