import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const IMPORT = /^import (?!type )[^;]*?from '(\.[^']*)';/gm;
/** A key in quotes, or the part of one that comes before a template's first gap. */
const KEY = /'([\w.-]+)'|`([\w.-]+\.)\$\{/g;

/** The text of a module and of all our own that it imports, short of `table`. */
function sourcesFrom(path, table, sources = new Map()) {
  if (path === table || sources.has(path)) return sources;
  sources.set(path, readFileSync(path, 'utf8'));
  for (const [, name] of sources.get(path).matchAll(IMPORT))
    if (!/\.\w+$/.test(name)) sourcesFrom(join(dirname(path), `${name}.ts`), table, sources);
  return sources;
}

/** Cuts the table of strings down to those that the code behind `entry` names. */
export default async function usedWordsLoader() {
  const sources = sourcesFrom(this.getOptions().entry, this.resourcePath);
  for (const path of sources.keys()) this.addDependency(path);
  const named = [...[...sources.values()].join('').matchAll(KEY)];
  const isUsed = ([key]) =>
    named.some(([, whole, start]) => (start ? key.startsWith(start) : key === whole));
  const { STRINGS } = await this.importModule(this.resourcePath, { layer: 'all-words' });
  const used = Object.fromEntries(Object.entries(STRINGS).filter(isUsed));
  return `export const STRINGS = ${JSON.stringify(used)};`;
}
