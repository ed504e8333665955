import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../browser/support/site';

const HASH = /(?<=\.)[0-9a-f]{8}(?=\.\w+$)/;
const ANY_HASH = /\b[0-9a-f]{8}\b/g;
const PRECACHE_REVISION = /\b[0-9a-f]{32}\b/g;

const changed = (hash: string) => [...hash].reverse().join('');

/**
 * Writes to `folder` the build under test as if every file had changed: the hardest update, since
 * no old name survives, and far quicker than building twice.
 */
export function deriveNextRelease(folder: string) {
  cpSync(DIST, folder, { recursive: true, filter: (path) => !path.endsWith('.br') });
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const hashes = new Set(names.flatMap((name) => name.match(HASH) ?? []));
  for (const name of names) {
    const file = join(folder, name);
    if (/\.(js|html)$/.test(name)) {
      const old = readFileSync(file, 'utf8');
      const text = old.replace(ANY_HASH, (hash) => (hashes.has(hash) ? changed(hash) : hash));
      const isWorker = name === 'service-worker.js';
      writeFileSync(file, isWorker ? text.replace(PRECACHE_REVISION, changed) : text);
    }
    renameSync(file, join(folder, name.replace(HASH, changed)));
  }
}
