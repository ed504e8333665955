import { openGame, type Game } from './game';
import type { PageOptions } from './test-page';

/** A pad's page, or the question before it. Of a game's methods, those for touches and controls work. */
export async function openPad(options: PageOptions): Promise<Game> {
  const pad = await openGame(options);
  // A pad has no guard against double taps to wait out.
  return { ...pad, tap: async (target) => (await pad.press(target)).lift() };
}

/** Opens a pad in that room, and gives all the bytes that came over HTTP until it could drive. */
export async function openWeighedPad(options: PageOptions) {
  const sizes: Promise<{ url: string; bytes: number }>[] = [];
  const pad = await openPad({
    ...options,
    async prepare(page) {
      page.on('requestfinished', (request) => {
        const weighed = request.sizes().then(({ responseBodySize, responseHeadersSize }) => ({
          url: request.url(),
          bytes: responseBodySize + responseHeadersSize,
        }));
        sizes.push(weighed);
      });
      await options.prepare?.(page);
    },
  });
  if ('as-pad' in (await pad.controls())) await pad.tap('as-pad');
  await pad.locate('boost');
  // A phone also fetches these for its tab and its home screen, which a headless browser does not.
  await pad.page.evaluate(() =>
    Promise.all(
      ['favicon.png', 'manifest.webmanifest', 'icon-192.png'].map(async (path) =>
        (await fetch(path)).blob(),
      ),
    ),
  );
  await pad.page.waitForLoadState('networkidle');
  const files = await Promise.all(sizes);
  return { pad, files, kilobytes: files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000 };
}
