import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import type { Game } from '../../test/browser/support/game';
import { DIST } from '../../test/browser/support/site';

const BROTLI = '.br';

function brotliBytes(file: string): number {
  if (existsSync(file + BROTLI)) return statSync(file + BROTLI).size;
  return brotliCompressSync(readFileSync(file)).length;
}

export function kilobytesOf(files: string[]): number {
  return [...new Set(files)].reduce((sum, file) => sum + brotliBytes(file), 0) / 1000;
}

/** What the page had downloaded when the player could first act. */
export async function filesUntilPlayable({ page, url }: Game): Promise<string[]> {
  const urls = await page.evaluate(() => meter.urlsUntilPlayable);
  const paths = urls.filter((each) => each.startsWith(url)).map((each) => each.slice(url.length));
  return paths.map((path) => join(DIST, path.split('?')[0] || 'index.html'));
}

export function allFiles(): string[] {
  const paths = readdirSync(DIST, { recursive: true, encoding: 'utf8' });
  const files = paths.map((path) => join(DIST, path)).filter((file) => statSync(file).isFile());
  return files.filter((file) => !file.endsWith(BROTLI));
}
