/** The sizes of the showcase's stands in metres, which their art follows. Heights are above the deck. */

export const STAGE = { radius: 4.7, height: 0.3 } as const;

export const TURNTABLE = { radius: 1.85, height: 0.6 } as const;

/** First, second and third place; seen from -z, second is on the left. */
export const PODIUM_STEPS = [
  { x: 0, radius: 1.35, height: 1.75 },
  { x: -2.8, radius: 1.35, height: 1.3 },
  { x: 2.8, radius: 1.35, height: 1 },
] as const;
