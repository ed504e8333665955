import { openSite } from '../../../src/server/open-site';
import { DIST } from './site';

/** The game's own server on loopback, with its rooms. A process can have only one at a time. */
export async function hostRooms() {
  const network = { host: '127.0.0.1', addresses: [] };
  const options = { port: 0, proxies: 0, rooms: {} };
  const { port, rooms, servers } = await openSite(DIST, options, network);
  return {
    url: `http://127.0.0.1:${port}/`,
    async close() {
      await rooms?.close();
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}
