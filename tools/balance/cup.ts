import { playMatch } from '../../src/control/bots/headless-match';
import type { LevelId } from '../../src/control/bots/levels';
import { starsEarned, type Challenge } from '../../src/control/menus/cup/challenges';
import { prepareMatch } from '../../src/control/session/plan';
import { BODY_IDS } from '../../src/model/setup';
import { bot } from './duels';

/** The stars that a bot wins in the player's seat. Each attempt has its own car and luck. */
export function attempt(challenge: Challenge, level: LevelId, number: number): number {
  const body = BODY_IDS[number % BODY_IDS.length];
  const { setup, rivals } = prepareMatch({ ...challenge.plan, body });
  const drivers = [bot(level)(0, number), ...rivals.map((rival) => rival.driver)];
  return starsEarned(challenge, playMatch(setup, drivers));
}
