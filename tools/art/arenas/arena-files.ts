import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

export const ARENA_FOLDER = 'src/model/arena-files';

/** The ids of the folder's arenas: those that its list has, in that order, and then new ones. */
export function arenaIdsIn(folder: string): string[] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  const list = readFileSync(`${folder}/list.ts`, 'utf8');
  const place = (file: string): number =>
    list.includes(`/${file}'`) ? list.indexOf(`/${file}'`) : list.length;
  return files.sort((a, b) => place(a) - place(b)).map((file) => file.replace(/\.json$/, ''));
}

/** Rewrites the list through which the game knows of arenas: those of the folder that have a model. */
export function listArenas(folder: string, models: string): void {
  const ids = arenaIdsIn(folder).filter((id) => existsSync(`${models}/${id}.obj`));
  const lines = [
    '// Written by `npm run art` from the files in this folder.',
    ...ids.map((id) => `import ${id}File from './${id}.json' with { type: 'json' };`),
    '',
    'export const ARENA_FILES = {',
    ...ids.map((id) => `  ${id}: ${id}File,`),
    '};',
    '',
  ];
  writeFileSync(`${folder}/list.ts`, lines.join('\n'));
}
