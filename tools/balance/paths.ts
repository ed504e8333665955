import { createHash } from 'node:crypto';
import { LEVEL_IDS } from '../../src/control/bots/levels';
import { SHORT_LENGTHS } from './short-lengths';
import { playSolo } from './solo';
import { arenaSuiting } from '../../src/model/modes/list';
import { ARENA_IDS, BODY_IDS, MAX_CARS, MODE_IDS } from '../../src/model/setup';
import { assisted, clumsy, novice } from './scripted-drivers';
import { SPARRING_PARTNERS } from './sparring-partners';

export const PATHS_FILE = 'test/fixtures/play/paths.json';
export const RECORDED_MATCHES = 100;

const PLAYERS = [
  assisted(novice),
  clumsy,
  novice,
  ...Object.values(SPARRING_PARTNERS),
  assisted(clumsy),
];
/** One match in this many runs to its mode's full length, and one has no pick-ups. */
const ODD_ONE_IN = 13;

export interface Paths {
  seed: number;
  title: string;
  ticks: number;
  scores: number[];
  /** By car: a hash of its position, heading and score on every tick, to the last bit. */
  paths: string[];
}

/** Plays the match of this seed, with a scripted player in car 0 and rivals as the game draws them. */
export function tracePaths(seed: number): Paths {
  const pick = <Item>(items: readonly Item[], turn = seed): Item => items[turn % items.length];
  const [mode, difficulty] = [pick(MODE_IDS), pick(LEVEL_IDS)];
  const arena = arenaSuiting(mode, pick(ARENA_IDS));
  const body = pick(BODY_IDS, Math.floor(seed / LEVEL_IDS.length));
  const plan = {
    mode,
    arena,
    difficulty,
    body,
    seed,
    bots: mode === 'duel' ? 1 : 1 + (seed % (MAX_CARS - 1)),
    pickups: seed % ODD_ONE_IN !== 1,
    length: seed % ODD_ONE_IN === 0 ? undefined : SHORT_LENGTHS[mode],
  };
  const trails: number[][] = [];
  const end = playSolo(plan, pick(PLAYERS)(0, seed), ({ cars }) => {
    for (const { id, x, y, z, heading, score } of cars)
      (trails[id] ??= []).push(x, y, z, heading, score);
  });
  return {
    seed,
    title: `${mode} on ${arena}, ${body} against ${plan.bots} ${difficulty}`,
    ticks: end.tick,
    scores: end.cars.map((car) => car.score),
    paths: trails.map((trail) =>
      createHash('sha256').update(new Float64Array(trail)).digest('hex').slice(0, 8),
    ),
  };
}
