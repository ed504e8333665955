import type { ModeId } from '../../src/model/setup';

/** A `length` for each mode that is over soon, and still uses all its rules. */
export const SHORT_LENGTHS: Record<ModeId, number> = {
  duel: 3,
  brawl: 40,
  survival: 2,
  football: 40,
  hill: 30,
};
