import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import sirv from 'sirv';
import { sendPage } from './game-page';

const HASHED_NAME = /^\/assets\/.*\.[0-9a-f]{8}\.\w+$/;
const PAGE = /^\/(index\.html)?(\?|$)/;
const KEEP_FOR_A_YEAR = 'public, max-age=31536000, immutable';
const ASK_EACH_TIME = 'no-cache';

/** sirv pipes a file and forgets it, so either end's failure must be passed to the other. */
function tieTogether(file: Readable, response: ServerResponse): void {
  file.on('error', () => response.destroy());
  response.on('close', () => file.destroy());
}

function setHeaders(response: ServerResponse, path: string): void {
  response.setHeader('Cache-Control', HASHED_NAME.test(path) ? KEEP_FOR_A_YEAR : ASK_EACH_TIME);
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

/** Answers with the files of the built game in `folder`, as brotli where the browser takes it. */
export function gameFiles(folder: string, trustsProxy = false): RequestListener {
  const page = join(folder, 'index.html');
  if (!existsSync(page)) {
    throw new Error(`There is no built game in ${folder}. Run "npm run build".`);
  }
  const send = sirv(folder, {
    // Looks at the disk for each request, so that a new build needs no restart.
    dev: true,
    brotli: true,
    etag: true,
    setHeaders,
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
      if (!PAGE.test(request.url ?? '')) return send(request, response);
      setHeaders(response, '/');
      sendPage(readFileSync(page, 'utf8'), request, response, trustsProxy);
    } catch {
      // A build removed the file just as it was to be read.
      response.destroy();
    }
  };
  // A request sent behind another opens no file until its turn, which may never come.
  return (request, response) => {
    if (response.socket) answer(request, response);
    else response.once('socket', () => answer(request, response));
  };
}
