import type { MatchPlan } from '../../src/control/session/plan';
import type { ArenaId } from '../../src/model/setup';
import { TICKS_PER_SECOND } from '../../src/model/state';
import { EVADERS } from './evaders';
import { playSolo } from './solo';

export type Contest = Pick<MatchPlan, 'mode' | 'bots' | 'difficulty'>;

export interface EvasionResult {
  /** Of the evader that wins most. */
  bestWinPercent: number;
  /** One bot's, over the matches of all the evaders. */
  ownFallsPerMinute: number;
}

/** Puts each evader in the player's seat, on the seeds from 1 up. */
export function playEvaders(contest: Contest, arena: ArenaId, matches: number): EvasionResult {
  const total = { ownFalls: 0, ticks: 0 };
  let mostWins = 0;
  for (const evader of Object.values(EVADERS)) {
    let wins = 0;
    for (let seed = 1; seed <= matches; seed++) {
      const plan: MatchPlan = { ...contest, arena, seed, body: 'classic', pickups: true };
      const end = playSolo(plan, evader(0, seed));
      wins += Number(end.winner === 0);
      for (const car of end.cars.slice(1)) total.ownFalls += car.ownFalls;
      total.ticks += end.tick;
    }
    mostWins = Math.max(mostWins, wins);
  }
  const botMinutes = (contest.bots * total.ticks) / TICKS_PER_SECOND / 60;
  return {
    bestWinPercent: (100 * mostWins) / matches,
    ownFallsPerMinute: total.ownFalls / botMinutes,
  };
}
