import type { Progress } from '../../formats/saves/progress';
import { CHALLENGES, type Challenge } from './challenges';
import { starsWon } from './goals';

export const FINAL = CHALLENGES[CHALLENGES.length - 1];
export const MOST_STARS = CHALLENGES.flatMap(({ stars }) => stars).length;

export function isPassed(progress: Progress, stop: Challenge): boolean {
  return starsWon(progress, stop) > 0;
}

/** A pass opens the next stop, and if that one can be skipped, the one after it too. */
export function isOpen(progress: Progress, stop: Challenge): boolean {
  const at = CHALLENGES.indexOf(stop);
  const lastGate = CHALLENGES.slice(0, at).findLastIndex(({ isOptional }) => !isOptional);
  return at === 0 || CHALLENGES.slice(lastGate, at + 1).some((one) => isPassed(progress, one));
}

/** The stop after the furthest that is passed; once the cup is won, the one with most to win. */
export function nextStop(progress: Progress): Challenge {
  const stars = CHALLENGES.map((stop) => starsWon(progress, stop));
  const beyond = stars.findLastIndex((count) => count > 0) + 1;
  return CHALLENGES[beyond < stars.length ? beyond : stars.indexOf(Math.min(...stars))];
}
