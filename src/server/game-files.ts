import { existsSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

const HASHED_NAME = /^\/assets\/.*\.[0-9a-f]{8}\.\w+$/;
const KEEP_FOR_A_YEAR = 'public, max-age=31536000, immutable';
const ASK_EACH_TIME = 'no-cache';

/** sirv pipes a file and forgets it, so either end's failure must be passed to the other. */
function tieTogether(file: Readable, response: ServerResponse): void {
  file.on('error', () => response.destroy());
  response.on('close', () => file.destroy());
}

/** Answers with the files of the built game in `folder`, as brotli where the browser takes it. */
export function gameFiles(folder: string): RequestListener {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no built game in ${folder}. Run "npm run build".`);
  }
  const send = sirv(folder, {
    // Looks at the disk for each request, so that a new build needs no restart.
    dev: true,
    brotli: true,
    etag: true,
    setHeaders(response, path) {
      response.setHeader('Cache-Control', HASHED_NAME.test(path) ? KEEP_FOR_A_YEAR : ASK_EACH_TIME);
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const answer: RequestListener = (request, response) => {
    if (request.socket.destroyed) return;
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    // The game streams nothing, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    response.on('pipe', (file) => tieTogether(file, response));
    try {
      send(request, response);
    } catch {
      // A build removed the file between two of sirv's looks at it.
      response.destroy();
    }
  };
  // A request sent behind another opens no file until its turn, which may never come.
  return (request, response) => {
    if (response.socket) answer(request, response);
    else response.once('socket', () => answer(request, response));
  };
}
