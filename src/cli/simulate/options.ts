import { parseArgs } from 'node:util';
import { LEVEL_IDS } from '../../control/bots/levels';
import { TEMPERAMENT_IDS } from '../../control/bots/temperaments';
import { arenaSuiting, suits } from '../../model/modes/list';
import { ARENA_IDS, BODY_IDS, MAX_CARS, MAX_LENGTH, MAX_SEED, MODE_IDS } from '../../model/setup';
import type { ArenaId, BodyId, MatchSetup, ModeId } from '../../model/setup';
import { addArenaAt, isArenaPath } from './own-arena';

const MAX_MATCHES = 1_000_000;

export const USAGE = `Usage: canyon-bumpers simulate [options]

  --drivers D,D,…  2 to ${MAX_CARS} drivers (default: expert,chaser). Each is one of:
                     a level: ${LEVEL_IDS.join(', ')}
                     a level and temperament, as in hard:baiter: ${TEMPERAMENT_IDS.join(', ')}
                     chaser, idle, or the path of an ES module (see docs/bots.md)
  --mode M         ${MODE_IDS.join(', ')} (default: duel, or football on a pitch)
                     in football the drivers take sides in turn
  --arena A        ${ARENA_IDS.join(', ')} (default: canyon, or pitch for football)
                     or the path of an arena's .json file (see docs/arenas.md)
  --cars C,C,…     one for each driver, or one for all: ${BODY_IDS.join(', ')}
  --matches N      how many to play (default: 10)
  --seed N         the first match's seed; each next match adds 1 (default: 1)
  --length N       knock-outs to win a duel, rounds of survival, or else seconds
  --no-pickups     play without pick-ups
  --json           print { matches, ticks, hash, drivers } in place of the table`;

const FLAGS = {
  drivers: { type: 'string', default: 'expert,chaser' },
  mode: { type: 'string' },
  arena: { type: 'string' },
  cars: { type: 'string', default: 'classic' },
  matches: { type: 'string', default: '10' },
  seed: { type: 'string', default: '1' },
  length: { type: 'string' },
  'no-pickups': { type: 'boolean', default: false },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

export interface Options {
  /** The first match's. */
  setup: MatchSetup;
  matches: number;
  drivers: string[];
  json: boolean;
  /** Where the arena came from, if it is not one of the game's. */
  arenaPath?: string;
}

export function readOptions(args: string[]): Options | 'help' {
  const { values } = parseArgs({ args, options: FLAGS });
  if (values.help) return 'help';

  const drivers = splitList(values.drivers);
  if (drivers.length < 2 || drivers.length > MAX_CARS) {
    throw new Error(`--drivers needs 2 to ${MAX_CARS} drivers, but got ${drivers.length}.`);
  }
  const { length } = values;
  const setup: MatchSetup = {
    ...pair(
      values.mode === undefined ? undefined : oneOf('mode', values.mode, MODE_IDS),
      values.arena === undefined ? undefined : arenaNamed(values.arena),
    ),
    seed: wholeNumber('--seed', values.seed, 0, MAX_SEED),
    bodies: readBodies(values.cars, drivers.length),
    pickups: !values['no-pickups'],
    length: length === undefined ? undefined : wholeNumber('--length', length, 1, MAX_LENGTH),
  };
  const matches = wholeNumber('--matches', values.matches, 1, MAX_MATCHES);
  const arenaPath = values.arena && isArenaPath(values.arena) ? values.arena : undefined;
  return { setup, matches, drivers, json: values.json, arenaPath };
}

export function arenaNamed(text: string): ArenaId {
  return isArenaPath(text) ? addArenaAt(text) : oneOf('arena', text, ARENA_IDS);
}

/** Football and a pitch imply each other. */
function pair(asked?: ModeId, wanted?: ArenaId): Pick<MatchSetup, 'mode' | 'arena'> {
  const mode = asked ?? (wanted && suits('football', wanted) ? 'football' : 'duel');
  const arena = wanted ?? arenaSuiting(mode);
  if (suits(mode, arena)) return { mode, arena };
  const choices = ARENA_IDS.filter((id) => suits(mode, id)).join(', ');
  throw new Error(
    `The mode ${mode} cannot be played on ${arena}. Choose an arena from ${choices}.`,
  );
}

export function oneOf<Id extends string>(what: string, text: string, ids: readonly Id[]): Id {
  const id = ids.find((candidate) => candidate === text);
  if (!id) throw new Error(`There is no ${what} "${text}". Choose from ${ids.join(', ')}.`);
  return id;
}

function splitList(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new Error(`${flag} needs a whole number from ${least} to ${most}, but got "${text}".`);
}

function readBodies(text: string, count: number): BodyId[] {
  const bodies = splitList(text).map((name) => oneOf('car', name, BODY_IDS));
  if (bodies.length === 1) return Array<BodyId>(count).fill(bodies[0]);
  if (bodies.length === count) return bodies;
  throw new Error(`--cars names ${bodies.length} cars for ${count} drivers. Name 1 or ${count}.`);
}
