import type { MatchState } from '../../../model/state';
import type { Dare } from '../../formats/links/dare';
import { challengeScore } from '../../formats/links/score';
import type { Saves } from '../../formats/saves/saves';
import { starsMet, type Challenge } from '../cup/challenges';
import { awardGoals } from '../cup/goals';

/** What a match's result counts for. */
export type Stakes =
  | { kind: 'lesson' | 'free' | 'room' }
  | { kind: 'cup'; challenge: Challenge }
  | { kind: 'daily'; date: string }
  | { kind: 'dare'; dare: Dare };

/** Saves what a car has won in a finished match. Returns how many stars that was. */
export function settleStakes(stakes: Stakes, state: MatchState, car: number, saves: Saves): number {
  if (stakes.kind === 'lesson') saves.change({ lessonSeen: true });
  if (stakes.kind === 'daily') saves.recordDaily(stakes.date, challengeScore(state, car));
  if (stakes.kind !== 'cup') return 0;
  const met = starsMet(stakes.challenge, state, car);
  awardGoals(saves, stakes.challenge, met);
  return met.filter(Boolean).length;
}
