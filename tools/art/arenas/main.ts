import { ARENA_FOLDER, arenaIdsIn } from './arena-files';
import { makeArenas } from './make-arenas';

await makeArenas(arenaIdsIn(ARENA_FOLDER));
