import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { MAX_ARENA_BYTES, readArena } from '../../control/formats/arenas/read-arena';
import { addArena } from '../../model/arenas';
import type { ArenaId } from '../../model/setup';

export const isArenaPath = (text: string): boolean => /\.json$/i.test(text);

/** Its id is the file's name, ending and all, so it never replaces one of the game's. */
export function addArenaAt(path: string): ArenaId {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no arena file "${path}".`);
  if (stats.size > MAX_ARENA_BYTES) {
    throw new Error(`${path}: the file is over ${MAX_ARENA_BYTES / 1000} KB.`);
  }
  return addArena(basename(path), readArena(readFileSync(path, 'utf8'), path));
}
