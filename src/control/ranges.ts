export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far along from `from` to `to` a value lies, held between 0 and 1. */
export function shareOf(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** The share of a gap that closes in `seconds`, the same at any frame rate. */
export function easing(seconds: number, halfLifeSeconds: number): number {
  return 1 - 0.5 ** (seconds / halfLifeSeconds);
}
