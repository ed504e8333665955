import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { brotliCompressSync, constants } from 'node:zlib';

/** As index.html names it, unless the build knew better. */
const PICTURE = /(?<=content="?)preview\.jpg/;
const PLAIN_URL = /^https?:\/\/[\w.:[\]-]+(\/[\w.~-]+)*\/$/;
const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/** The address by which the page was asked for; empty if the request does not plainly say. */
function askedUrl({ headers, socket }: IncomingMessage, trustsProxy: boolean): string {
  const forwarded = (name: string): string | undefined =>
    trustsProxy ? headers[`x-forwarded-${name}`]?.toString().split(',')[0].trim() : undefined;
  const scheme = forwarded('proto') ?? ('encrypted' in socket ? 'https' : 'http');
  const prefix = forwarded('prefix')?.replace(/\/$/, '') ?? '';
  const url = `${scheme}://${forwarded('host') ?? headers.host ?? ''}${prefix}/`;
  return PLAIN_URL.test(url) ? url : '';
}

/** Sends the page with its picture's whole address, since chat previews resolve no other. */
export function sendPage(
  html: string,
  request: IncomingMessage,
  response: ServerResponse,
  trustsProxy: boolean,
): void {
  const page = html.replace(PICTURE, (name) => askedUrl(request, trustsProxy) + name);
  const etag = `W/"${createHash('sha1').update(page).digest('hex')}"`;
  response.setHeader('ETag', etag).setHeader('Vary', 'Accept-Encoding');
  if (request.headers['if-none-match'] === etag) return void response.writeHead(304).end();
  const takesBrotli = /\bbr\b/.test(request.headers['accept-encoding'] ?? '');
  if (takesBrotli) response.setHeader('Content-Encoding', 'br');
  response.setHeader('Content-Type', 'text/html;charset=utf-8');
  response.end(takesBrotli ? brotliCompressSync(page, QUICK) : page);
}
