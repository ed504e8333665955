import { createRandom, shuffled } from '../../model/random';
import type { ArenaId, BodyId, MatchSetup, ModeId } from '../../model/setup';
import { createBot } from '../bots/bot';
import type { Driver } from '../bots/driver';
import type { LevelId } from '../bots/levels';
import { ROSTER, type Rival } from '../bots/roster';

/** The match's own random stream is 0, and the bots' follow their cars' ids. */
const ROSTER_STREAM = -1;

/** A match as a player chooses it. */
export interface MatchPlan {
  mode: ModeId;
  arena: ArenaId;
  /** 0 to 11; 0 is endless practice, with no shrinking and no pick-ups. */
  bots: number;
  difficulty: LevelId;
  seed: number;
  /** The player's, who drives car 0. */
  body: BodyId;
  pickups: boolean;
  length?: number;
}

export interface PreparedMatch {
  setup: MatchSetup;
  /** Rival i drives car i + 1. Drivers remember, so each serves one match only. */
  rivals: (Rival & { driver: Driver })[];
}

/** Draws the rivals by the plan's seed, and seats them. */
export function prepareMatch(plan: MatchPlan): PreparedMatch {
  const { mode, arena, seed, length, difficulty: level } = plan;
  const rivals = shuffled(createRandom(seed, ROSTER_STREAM), ROSTER)
    .slice(0, plan.bots)
    .map((rival, index) => ({
      ...rival,
      driver: createBot({
        carId: index + 1,
        level,
        temperament: rival.temperament,
        seed,
        people: [0],
      }),
    }));
  const bodies = [plan.body, ...rivals.map((rival) => rival.body)];
  const pickups = plan.pickups && rivals.length > 0;
  return { setup: { mode, arena, seed, bodies, pickups, length }, rivals };
}
