import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gameFiles } from '../../src/server/game-files';
import { openPage } from '../../test/browser/support/test-page';
import { BRAWL, queryFor } from './pages';

const BYTES_PER_SECOND = 1.6e6 / 8;
const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_PER_SECOND,
  uploadThroughput: BYTES_PER_SECOND / 2,
};

declare const playableMs: Promise<number>;

function timeTheHandle(): void {
  const playableMs = new Promise((resolve) => {
    Object.defineProperty(window, 'canyonBumpers', { set: () => resolve(performance.now()) });
  });
  Object.assign(window, { playableMs });
}

/** From the first request to the handle, with nothing cached, served as the game's own server does. */
export async function secondsToOpen(folder: string): Promise<number> {
  const server = createServer(gameFiles(folder));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const opened = await openPage({
      site: { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` },
      query: queryFor(BRAWL),
      rasterise: false,
      async prepare(page) {
        const devtools = await page.context().newCDPSession(page);
        await devtools.send('Network.enable');
        await devtools.send('Network.emulateNetworkConditions', SLOW_LINK);
        await page.addInitScript(timeTheHandle);
      },
    });
    await opened.until(() => document.querySelector('#loading[data-state=closed]'));
    const ms = await opened.page.evaluate(() => playableMs);
    await opened.close();
    return ms / 1000;
  } finally {
    server.close().closeAllConnections();
  }
}
