// Rewrites assets/. Usage: npm run art [-- NAME…], where NAME is a folder beside this file,
// or an arena's id.
import { existsSync, readdirSync } from 'node:fs';
import { ARENA_FOLDER, arenaIdsIn } from './arenas/arena-files';

const scriptOf = (name: string): URL => new URL(`./${name}/main.ts`, import.meta.url);

const all = readdirSync(import.meta.dirname).filter((name) => existsSync(scriptOf(name)));
const arenas = arenaIdsIn(ARENA_FOLDER);
// Taken out of argv, so that no script reads them as its own arguments.
const asked = process.argv.splice(2);
const unknown = asked.find((name) => !all.includes(name) && !arenas.includes(name));

if (unknown) {
  console.error(
    `There is no art called "${unknown}". Choose from ${[...all, ...arenas].join(', ')}.`,
  );
  process.exit(1);
}
for (const name of asked.length > 0 ? asked : all) {
  console.log(`Making ${name}`);
  if (all.includes(name)) await import(scriptOf(name).href);
  else await (await import('./arenas/make-arenas')).makeArenas([name]);
}
