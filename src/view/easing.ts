/** The share of a gap that closes in `seconds`, the same at any frame rate. */
export function easing(seconds: number, halfLifeSeconds: number): number {
  return 1 - 0.5 ** (seconds / halfLifeSeconds);
}
