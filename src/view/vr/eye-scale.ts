/** Below this many pixels across an eye, the panels cannot be read. */
const LEAST_EYE_PIXELS = 640;
/** Few, since each new size takes new buffers, and Chrome frees the old ones only in its own time. */
const STEPS = [0.7, 0.85];

/**
 * The scale to draw at, for a quality's `share`. An eye is `fullPixels` across at a scale of 1, and
 * the screen has no pixels to show more than `mostScale`.
 */
export function eyeScale(share: number, fullPixels: number, mostScale: number): number {
  const step = STEPS.find((scale) => scale >= share) ?? 1;
  return Math.max(step, Math.min(mostScale, LEAST_EYE_PIXELS / fullPixels));
}
