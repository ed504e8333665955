import { ARENAS } from '../../model/arenas';
import { ARENA_IDS, type ArenaId } from '../../model/setup';

/** Each arena's file names it. */
export const ARENA_STRINGS = Object.fromEntries(
  ARENA_IDS.map((id) => [`arena.${id}`, [ARENAS[id].name.en, ARENAS[id].name.zh]]),
) as Record<`arena.${ArenaId}`, [string, string]>;
