import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { roomServerUrl } from '../build/room-server-url.js';
import { ROOT, say, succeeds } from './shell.js';

const SOURCES = [
  ...['src', 'assets', 'tools/build', 'index.html', 'LICENSE'],
  ...['webpack.config.js', 'tsconfig.json', 'package.json', 'package-lock.json'],
];
const PRODUCTS = ['dist', 'build'];
const STAMP = '.cache/build-stamp';

/** Hashes names and contents, since a checkout or an unpacked archive says nothing true by date. */
function fingerprint(root, paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    const file = join(root, path);
    if (!existsSync(file)) return;
    if (statSync(file).isFile()) hash.update(path).update(readFileSync(file));
    else for (const name of readdirSync(file).sort()) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/** Calls `build` unless the sources, products and room server are as at its last success. */
export function buildIfStale(root, build, environment = process.env) {
  const stampFile = join(root, STAMP);
  const sources = fingerprint(root, SOURCES) + roomServerUrl(environment);
  const stamp = () => `${sources} ${fingerprint(root, PRODUCTS)}`;
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp()) return;
  build();
  mkdirSync(dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, stamp());
}

export function buildGame() {
  buildIfStale(ROOT, () => {
    say('building the game');
    if (!succeeds(process.execPath, ['node_modules/webpack/bin/webpack.js'])) {
      throw new Error('The build failed; webpack says why above.');
    }
  });
}
