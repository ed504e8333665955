import type { Progress } from '../../formats/saves/progress';
import type { Saves } from '../../formats/saves/saves';
import { CHALLENGES, type Challenge } from './challenges';

// A count of stars tells which goals were won, unless it is two. Then the goal has an entry too.
const entryOf = ({ id }: Challenge, goal: number): string => `${id}.${goal}`;

/** The goals that are known to be won. Early saves hold only the count. */
export function goalsWon({ stars }: Progress, challenge: Challenge): boolean[] {
  const count = stars[challenge.id] ?? 0;
  return challenge.stars.map((_, goal) =>
    goal === 0
      ? count > 0
      : count === challenge.stars.length || stars[entryOf(challenge, goal)] > 0,
  );
}

/** Goals add up over several tries. */
export function awardGoals(saves: Saves, challenge: Challenge, met: readonly boolean[]): void {
  const won = goalsWon(saves.progress, challenge).map((before, goal) => before || met[goal]);
  const count = won.filter(Boolean).length;
  saves.awardStars(challenge.id, count);
  if (count === 2) saves.awardStars(entryOf(challenge, won.lastIndexOf(true)), 1);
}

/** Two saves that are merged may have won different goals, which then count together. */
export function starsWon(progress: Progress, challenge: Challenge): number {
  const known = goalsWon(progress, challenge).filter(Boolean).length;
  return Math.max(known, progress.stars[challenge.id] ?? 0);
}

export function totalStars(progress: Progress): number {
  return CHALLENGES.reduce((sum, challenge) => sum + starsWon(progress, challenge), 0);
}
