import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { createBot } from '../../control/bots/bot';
import { chaser } from '../../control/bots/chaser';
import type { DriverMaker } from '../../control/bots/driver';
import { LEVEL_IDS } from '../../control/bots/levels';
import { TEMPERAMENT_IDS } from '../../control/bots/temperaments';
import { idleCommand, type Command } from '../../model/command';
import { oneOf } from './options';

const BOOST_VALUES: unknown[] = [true, false, 1, 0, undefined];
/** The first driver is treated as the game treats a player. */
const PEOPLE = [0];

/** Finds a driver by the name of a built-in one, or else by the path of its module. */
export async function loadDriver(name: string): Promise<DriverMaker> {
  if (name === 'chaser') return chaser;
  if (name === 'idle') return () => idleCommand;

  const level = LEVEL_IDS.find((id) => name === id || name.startsWith(`${id}:`));
  if (level) {
    const suffix = name.slice(level.length + 1);
    const temperament = name === level ? undefined : oneOf('temperament', suffix, TEMPERAMENT_IDS);
    return (carId, seed) => createBot({ carId, level, temperament, seed, people: PEOPLE });
  }

  if (!statSync(name, { throwIfNoEntry: false })?.isFile()) {
    const builtIn = [...LEVEL_IDS, 'chaser', 'idle'].join(', ');
    throw new Error(`There is no driver or file "${name}". Use ${builtIn} or a module's path.`);
  }
  return loadModule(name);
}

async function loadModule(path: string): Promise<DriverMaker> {
  const fault = (when: string, cause: unknown): Error =>
    new Error(`Driver ${path} failed ${when}: ${describe(cause)}`, { cause });

  const url = pathToFileURL(path).href;
  const module = await import(/* webpackIgnore: true */ url).catch((error: unknown) => {
    throw fault('to load', error);
  });
  const create: unknown = module.default;
  if (typeof create !== 'function') {
    throw fault('to load', 'its default export must be (carId) => (state) => command.');
  }

  return (carId, seed) => {
    let decide: (state: unknown) => unknown;
    try {
      decide = create(carId);
      if (typeof decide !== 'function') {
        throw new Error(`it returned ${show(decide)}, not a function (state) => command.`);
      }
    } catch (error) {
      throw fault(`to start the match with seed ${seed}`, error);
    }
    return (state) => {
      try {
        return readCommand(decide(frozenCopy(state)));
      } catch (error) {
        throw fault(`at tick ${state.tick} of the match with seed ${seed}`, error);
      }
    };
  };
}

/** A driver may keep or clone what it is shown, but can never change the match through it. */
function frozenCopy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy));
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = frozenCopy(copy[key]);
  }
  return Object.freeze(copy);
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

function describe(cause: unknown): string {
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
