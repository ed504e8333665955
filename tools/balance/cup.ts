import type { LevelId } from '../../src/control/bots/levels';
import { starsEarned, type Challenge } from '../../src/control/menus/cup/challenges';
import { playSolo } from './solo';
import { BODY_IDS } from '../../src/model/setup';
import { bot } from './duels';

/** Percentages of tries. */
export interface Grade {
  passed: number;
  /** With all three stars. */
  perfect: number;
}

/** The least that an expert must manage in every challenge. */
export const EXPERT_TARGET: Grade = { passed: 50, perfect: 15 };

export function grade(challenge: Challenge, level: LevelId, tries: number): Grade {
  const stars = Array.from({ length: tries }, (_, number) => attempt(challenge, level, number));
  const percentWith = (least: number): number =>
    Math.round((100 * stars.filter((count) => count >= least).length) / tries);
  return { passed: percentWith(1), perfect: percentWith(3) };
}

/** The stars that a bot wins in the player's seat. Each attempt has its own car and luck. */
function attempt(challenge: Challenge, level: LevelId, number: number): number {
  const body = BODY_IDS[number % BODY_IDS.length];
  return starsEarned(challenge, playSolo({ ...challenge.plan, body }, bot(level)(0, number)), 0);
}
