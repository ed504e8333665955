import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { parseFields } from '../../control/formats/fields';
import { ROOMS_HEADER, type DoorAnswer } from '../../control/formats/rooms/door';

/** Only the ends are matched, so a proxy may leave a sub-path on. */
const ROOM_PATH = /\/rooms\/([^/]+)$/;
const HEALTH_PATH = /\/health$/;

export interface DoorNeeds {
  greetingBytes: number;
  health(): { status: number; body: object };
  /** `name` is "new", or what may be a code. */
  greet(
    name: string,
    greeting: unknown,
    request: IncomingMessage,
  ): Promise<{ status: number; body: DoorAnswer }>;
}

function answer(
  response: ServerResponse,
  { status, body }: { status: number; body: object },
): void {
  response.writeHead(status, {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
    // For static copies. There are no cookies, so another site can do only what anyone can.
    'Access-Control-Allow-Origin': '*',
  });
  response.end(JSON.stringify(body));
}

function readBody(request: IncomingMessage, most: number, onBody: (text: string) => void): void {
  const chunks: Buffer[] = [];
  let size = 0;
  request.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size > most) request.destroy();
    else chunks.push(chunk);
  });
  request.on('end', () => size <= most && onBody(Buffer.concat(chunks).toString()));
}

/** Answers the requests that are about rooms, and hands on the rest. */
export function roomsDoor(needs: DoorNeeds, next: RequestListener): RequestListener {
  return (request, response) => {
    const { method, url = '' } = request;
    const [path] = url.split('?');
    const name = method === 'POST' && ROOM_PATH.exec(path)?.[1];
    if (name) {
      return readBody(request, needs.greetingBytes, (text) => {
        void needs.greet(name, parseFields(text), request).then((told) => answer(response, told));
      });
    }
    if (method === 'GET' && HEALTH_PATH.test(path)) return answer(response, needs.health());
    if (method === 'HEAD') response.setHeader(ROOMS_HEADER, '1');
    next(request, response);
  };
}
