import { chaser } from '../../src/control/bots/chaser';
import { playMatch } from '../../src/control/bots/headless-match';
import { LEVEL_IDS } from '../../src/control/bots/levels';
import { length } from '../../src/model/arithmetic';
import { CAR_REACH } from '../../src/model/bodies';
import { suits } from '../../src/model/modes/list';
import { createCapsule, createContact, touch } from '../../src/model/physics/capsule';
import { loadCar } from '../../src/model/physics/shapes';
import { createRandom, nextRandom, randomItem } from '../../src/model/random';
import { ARENA_IDS, BODY_IDS, MAX_CARS, MODE_IDS } from '../../src/model/setup';
import type { ArenaId, MatchSetup } from '../../src/model/setup';
import type { Ball, Car } from '../../src/model/state';
import { bot } from './duels';
import { addRandomArena } from './random-arenas';
import { CHEAP_TRICKS, novice } from './scripted-drivers';
import { SHORT_LENGTHS } from './short-lengths';
import { watchForStuckCars } from './stuck-cars';

const BOTS = LEVEL_IDS.map(bot);
const SCRIPTED = [chaser, novice, ...Object.values(CHEAP_TRICKS)];
const BOT_SHARE = 0.6;

export interface SoakResult {
  ticks: number;
  /** In metres. */
  deepestOverlap: number;
  longestStuckTicks: number;
  /** The match in which that was. */
  stuckIn: string;
}

const first = createCapsule();
const second = createCapsule();
const contact = createContact();

/** The furthest that any car on the deck is inside another, in metres. */
export function deepestOverlap(cars: readonly Car[]): number {
  let deepest = 0;
  for (const a of cars) {
    for (let id = a.id + 1; id < cars.length; id++) {
      const b = cars[id];
      if (a.phase !== 'driving' || b.phase !== 'driving') continue;
      if (length(a.x - b.x, a.z - b.z) > 2 * CAR_REACH) continue;
      loadCar(first, a);
      loadCar(second, b);
      if (touch(first, second, contact)) deepest = Math.max(deepest, contact.depth);
    }
  }
  return deepest;
}

/** Where the match with this seed is played, and what. */
export type Fixture = (seed: number) => Pick<MatchSetup, 'mode' | 'arena'>;

/** Every mode in every one of these arenas that it suits, in turn. */
export function everyPair(arenas: readonly ArenaId[] = ARENA_IDS): Fixture {
  const pairs = arenas.flatMap((arena) =>
    MODE_IDS.filter((mode) => suits(mode, arena)).map((mode) => ({ mode, arena })),
  );
  return (seed) => pairs[seed % pairs.length];
}

export const randomArenas: Fixture = (seed) => everyPair([addRandomArena(seed)])(seed);

/** Plays matches of random cars and drivers. Throws at a NaN or an endless match. */
export function soak(matches: number, fixture = everyPair(), firstSeed = 1): SoakResult {
  const result = { ticks: 0, deepestOverlap: 0, longestStuckTicks: 0, stuckIn: '' };
  for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
    const random = createRandom(seed, MAX_CARS + 1);
    const count = 2 + Math.floor(nextRandom(random) * (MAX_CARS - 1));
    const { mode, arena } = fixture(seed);
    const setup: MatchSetup = {
      mode,
      arena,
      seed,
      bodies: Array.from({ length: count }, () => randomItem(random, BODY_IDS)),
      pickups: nextRandom(random) < 0.5,
      length: SHORT_LENGTHS[mode],
    };
    const seats = setup.bodies.map(() =>
      randomItem(random, nextRandom(random) < BOT_SHARE ? BOTS : SCRIPTED),
    );
    const stuck = watchForStuckCars();
    const drivers = seats.map((seat, carId) => seat(carId, seed));
    const end = playMatch(setup, drivers, (state) => {
      const isFinite = state.cars.every(isFiniteCar) && (!state.ball || isFiniteBall(state.ball));
      if (!isFinite) throw new Error(`Seed ${seed} gave a NaN.`);
      result.deepestOverlap = Math.max(result.deepestOverlap, deepestOverlap(state.cars));
      stuck.watch(state);
    });
    const stuckBots = stuck.longestTicks.filter((_, id) => BOTS.includes(seats[id]));
    if (Math.max(...stuckBots) > result.longestStuckTicks) {
      result.longestStuckTicks = Math.max(...stuckBots);
      result.stuckIn = `${mode} on ${arena}, seed ${seed}`;
    }
    result.ticks += end.tick;
  }
  return result;
}

function isFiniteCar({ x, y, z, vx, vy, vz, heading, spin }: Car): boolean {
  return Number.isFinite(x + y + z + vx + vy + vz + heading + spin);
}

function isFiniteBall({ x, y, z, vx, vy, vz }: Ball): boolean {
  return Number.isFinite(x + y + z + vx + vy + vz);
}
