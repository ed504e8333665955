import { ROOMS_HEADER } from '../../control/formats/rooms/door';
import type { JoinRoom } from '../../control/formats/rooms/link';
import { askOwnHost } from '../page/own-host';
import { refusalFor, roomsAt } from './rejoining-link';
import { tabToken } from './tab-token';

async function ownServer(): Promise<string> {
  const headers = await askOwnHost();
  if (!headers?.has(ROOMS_HEADER)) throw refusalFor(headers ? 'noServer' : 'unreachable');
  return new URL('.', location.href).href;
}

export const joinRoom: JoinRoom = async (...joining) => {
  const serverUrl = ROOM_SERVER_URL || (await ownServer());
  return roomsAt({ serverUrl, pageUrl: location.href, token: tabToken() })(...joining);
};
