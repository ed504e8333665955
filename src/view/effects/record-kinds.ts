/** Marks that lie flat. decals.fragment.glsl draws each, and says how it reads its record. */
export const DECAL = {
  SHADOW: 0,
  LANDING: 1,
  HEAVY: 2,
  POINTER: 3,
  SKID: 4,
  TRAIL: 5,
  RIPPLE: 6,
} as const;

/** Bright things that fly. For each of them, a record's `extra` is the pull of gravity. */
export const SPARK = { STREAK: 0, STAR: 1, FLAME: 2, CONFETTI: 3 } as const;

/** Smoke has one kind of record. Its `size` is a puff's final radius, and `extra` its buoyancy. */
export const PUFF = 0;
