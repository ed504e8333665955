import { ARENA_FOLDER, listArenas } from './arena-files';
import { writeArena } from './write-arena';

const MODELS = 'assets/arenas';

/** Writes the art of the arenas with these ids, and then lists the folder's arenas for the game. */
export async function makeArenas(ids: string[]): Promise<void> {
  try {
    for (const id of ids) await writeArena(`${ARENA_FOLDER}/${id}.json`, MODELS);
    listArenas(ARENA_FOLDER, MODELS);
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}
