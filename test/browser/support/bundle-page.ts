import { basename, isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Configuration, Stats } from 'webpack';
import { ROOT } from './site';

const BARE_PAGE = `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<body style="margin: 0">
<canvas id="game" style="position: fixed; width: 100%; height: 100%"></canvas>`;

const bundles = new Map<string, Promise<string>>();

async function bundle(entry: string) {
  const { default: webpack } = await import('webpack');
  const { page } = await import(pathToFileURL(join(ROOT, 'webpack.config.js')).href);
  // Two workers may bundle the same page at once.
  const name = `test-${basename(entry, '.ts')}-${process.env.MOCHA_WORKER_ID ?? 0}`;
  const out = join(ROOT, '.cache/pages', name);
  const config = page({ name, entry, out, html: { templateContent: BARE_PAGE } });
  const stats = await promisify<Configuration, Stats>(webpack as never)(config);
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  return out;
}

/**
 * Bundles a script as the game is bundled, onto a page with only `<canvas id="game">`, and returns
 * the folder to give `openPage`. A relative `entry` starts at the project's root.
 */
export function bundlePage(entry: string) {
  const path = isAbsolute(entry) ? entry : join(ROOT, entry);
  if (!bundles.has(path)) bundles.set(path, bundle(path));
  return bundles.get(path)!;
}
