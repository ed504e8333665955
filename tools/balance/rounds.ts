import { playSolo } from './solo';
import { idleCommand } from '../../src/model/command';
import type { ArenaId } from '../../src/model/setup';
import { TICKS_PER_SECOND } from '../../src/model/state';

export interface RoundsResult {
  seconds: number;
  sitterWinPercent: number;
}

const ROUND = {
  mode: 'survival',
  bots: 5,
  difficulty: 'normal',
  body: 'classic',
  pickups: true,
  length: 1,
} as const;

/** Plays single rounds of survival on the seeds from 1 up, in which the player sits still. */
export function playRounds(arena: ArenaId, rounds: number): RoundsResult {
  let ticks = 0;
  let wins = 0;
  for (let seed = 1; seed <= rounds; seed++) {
    const end = playSolo({ ...ROUND, arena, seed }, idleCommand);
    ticks += end.clockTicks;
    wins += Number(end.winner === 0);
  }
  return { seconds: ticks / rounds / TICKS_PER_SECOND, sitterWinPercent: (100 * wins) / rounds };
}
