import { createRandom, shuffled } from '../../model/random';
import {
  MAX_CARS,
  type ArenaId,
  type BodyId,
  type MatchSetup,
  type ModeId,
} from '../../model/setup';
import type { LevelId } from '../bots/levels';
import { ROSTER } from '../bots/roster';
import { PAINTS } from './paints';
import { carsDrivenBy, type Entrant, type Seat } from './seats';

/** The match's own random stream is 0, and the bots' follow their cars' ids. */
const ROSTER_STREAM = -1;
/** The bot that drives a person's car when they do not. */
export const STAND_IN = { level: 'normal', temperament: 'charger' } as const;

/** A match as a player chooses it. */
export interface MatchPlan {
  mode: ModeId;
  arena: ArenaId;
  /** 0 to 11. A lone car is in endless practice, with no shrinking and no pick-ups. */
  bots: number;
  difficulty: LevelId;
  seed: number;
  /** The car of whoever chose the match. */
  body: BodyId;
  pickups: boolean;
  length?: number;
  parksRival?: boolean;
}

/** A person who is to play, and the seat that they take. */
export interface Player extends Entrant {
  car: number;
  driver: 'local' | 'remote';
}

/** Seats the players, and fills the other seats with rivals that the plan's seed draws. */
export function seatsFor(plan: MatchPlan, players: readonly Player[]): Seat[] {
  const rivals = shuffled(createRandom(plan.seed, ROSTER_STREAM), ROSTER);
  const paints = [...PAINTS.keys()].filter((free) => players.every(({ paint }) => paint !== free));
  const length = Math.min(MAX_CARS, players.length + plan.bots);
  const taken = new Set(players.map(({ car }) => car).filter((car) => car >= 0 && car < length));
  if (taken.size < players.length)
    throw new RangeError(`Players need seats of their own below ${length}.`);
  let drawn = 0;
  return Array.from({ length }, (_, side): Seat => {
    const player = players.find(({ car }) => car === side);
    if (player) {
      const { name, body, paint, customCar, driver } = player;
      return { name, body, paint, customCar, side, driver, bot: STAND_IN };
    }
    const { name, body, temperament } = rivals[drawn];
    const bot = { level: plan.difficulty, temperament };
    return { name, body, paint: paints[drawn++], side, driver: 'bot', bot };
  });
}

export function setupFor(plan: MatchPlan, seats: readonly Seat[]): MatchSetup {
  const { mode, arena, seed, length, parksRival } = plan;
  const bodies = seats.map(({ body }) => body);
  const [frontCar] = carsDrivenBy(seats, 'local', 'remote');
  return {
    mode,
    arena,
    seed,
    bodies,
    pickups: plan.pickups && seats.length > 1,
    length,
    frontCar,
    parksRival,
  };
}
