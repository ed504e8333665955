import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import sirv from 'sirv';

export const ROOT = resolve(import.meta.dirname, '../../..');
/** The build under test. */
export const DIST = resolve(process.env.CANYON_DIST ?? join(ROOT, 'dist'));

const SUB_PATH = '/arcade/bumpers/';

export interface Site {
  url: string;
  /** Serves another folder at the same address, as publishing a release does. */
  publish(folder: string): void;
  close(): void;
}

/** A plain static host on loopback, with `folder` below a sub-path. */
export async function hostSite(folder = DIST): Promise<Site> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`${folder} holds no build: run \`npm run build\`.`);
  }
  let files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    publish(next) {
      files = sirv(next, { dev: true });
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
