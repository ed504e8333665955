import { ROOMS_HEADER } from '../../control/formats/rooms/door';
import type { JoinRoom } from '../../control/formats/rooms/link';
import { drawToken, refusalFor, roomsAt } from './rejoining-link';

const TOKEN_KEY = 'canyon-bumpers.room-token';
const ASKING_MS = 10_000;

/** This tab's own, and the same after a reload. With storage blocked it lasts until then. */
function tabToken(): string {
  const drawn = drawToken();
  try {
    const kept = sessionStorage.getItem(TOKEN_KEY);
    if (kept?.length === drawn.length) return kept;
    sessionStorage.setItem(TOKEN_KEY, drawn);
  } catch {
    // The drawn one will do.
  }
  return drawn;
}

const token = tabToken();

/** Any host answers HEAD for the page without an error, and the service worker lets it through. */
async function ownServer(): Promise<string> {
  const signal = AbortSignal.timeout(ASKING_MS);
  const request = { method: 'HEAD', cache: 'no-store', signal } as const;
  const response = await fetch(location.href, request).catch(() => undefined);
  if (!response || response.status >= 500) throw refusalFor('unreachable');
  if (!response.headers.has(ROOMS_HEADER)) throw refusalFor('noServer');
  return new URL('.', location.href).href;
}

export const joinRoom: JoinRoom = async (...joining) => {
  const serverUrl = ROOM_SERVER_URL || (await ownServer());
  return roomsAt({ serverUrl, pageUrl: location.href, token })(...joining);
};
