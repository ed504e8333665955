import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Handle } from '../../../src/page/handle';
import { gameFiles } from '../../../src/server/game-files';
import { listenOn } from '../../../src/server/ports';
import { DIST } from '../../browser/support';

interface Testimony {
  problem?: string;
  sightings?: { state: ReturnType<Handle['state']>; png: string }[];
}

/**
 * The build on loopback, with witness.js at the head of its page. The server is also the browser's
 * proxy, and passes nothing on: that keeps the browser from every other host.
 */
export async function hostWitnessedSite() {
  const files = gameFiles(DIST);
  const witness = readFileSync(join(import.meta.dirname, 'witness.js'), 'utf8');
  const page = readFileSync(join(DIST, 'index.html'), 'utf8').replace(
    /<meta charset[^>]*>/,
    (tag) => `${tag}<script>${witness}</script>`,
  );
  const server = createServer();
  const origin = `http://127.0.0.1:${await listenOn(server, '127.0.0.1', 0)}`;

  const testimony = new Promise<Testimony>((resolve) => {
    server.on('request', (request, response) => {
      // Only a request to a proxy names its host.
      if (request.url.startsWith('/')) resolve({ problem: `${request.url} went round the proxy.` });
      if (!request.url.startsWith(`${origin}/`)) return void response.writeHead(403).end();
      const { pathname } = new URL(request.url);
      if (pathname === '/') {
        response.writeHead(200, { 'Content-Type': 'text/html' }).end(page);
      } else if (pathname === '/testimony') {
        json(request)
          .then(resolve, () => {})
          .finally(() => response.end());
      } else {
        response.on('finish', () => {
          if (response.statusCode === 404) resolve({ problem: `${pathname} is missing.` });
        });
        request.url = pathname;
        files(request, response);
      }
    });
  });
  return { origin, testimony, close: () => server.close().closeAllConnections() };
}
