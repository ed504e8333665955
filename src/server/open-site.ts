import { createServer, type RequestListener, type Server } from 'node:http';
import { SECURE_PORT_HEADER } from '../control/formats/rooms/door';
import { gameFiles } from './game-files';
import type { RoomServer } from './hosting/room-server';
import { guestUrl, selfSignedServer } from './lan';
import { impatient } from './patience';
import { listenFrom, listenOn, type SitePorts } from './ports';
import type { ServeOptions } from './serve-options';

const DEFAULT_PORT = 8080;

/** Where to listen, and the addresses by which phones reach that. */
export interface Network {
  host: string;
  addresses: string[];
}

export interface OpenSite extends SitePorts {
  rooms: RoomServer | undefined;
  servers: Server[];
}

/** Serves the built game in `folder`, and its rooms: over http, and for phones over https too. */
export async function openSite(
  folder: string,
  options: Omit<ServeOptions, 'isLocal'>,
  { host, addresses }: Network,
): Promise<OpenSite> {
  const files = gameFiles(folder, options.proxies > 0);
  const answer: RequestListener = (request, response) => {
    if (request.method === 'HEAD' && site.securePort) {
      response.setHeader(SECURE_PORT_HEADER, site.securePort);
    }
    files(request, response);
  };
  const plain = impatient((limits) => createServer(limits, answer));
  const site: OpenSite = { port: 0, securePort: undefined, rooms: undefined, servers: [plain] };
  if (options.rooms) {
    const { RoomServer } = await import(/* webpackChunkName: 'rooms' */ './hosting/room-server');
    site.rooms = await RoomServer.start(plain, {
      ...options.rooms,
      guestUrl: (origin) => guestUrl(origin, addresses, site),
    });
  }
  site.port = await (options.port === undefined
    ? listenFrom(plain, host, DEFAULT_PORT)
    : listenOn(plain, host, options.port));
  if (addresses.length === 0) return site;

  const secure = await selfSignedServer(addresses, answer);
  site.rooms?.attach(secure);
  site.servers.push(secure);
  site.securePort = await listenFrom(secure, host, site.port + 1);
  return site;
}
