import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

export const HIGHEST_PORT = 65535;
const PORTS_TO_TRY = 50;
/** Faults of one port, which the next may not have. Windows reserves whole ranges. */
const OBSTACLES = new Map([
  ['EADDRINUSE', 'in use'],
  ['EACCES', 'reserved by the system'],
]);

export interface SitePorts {
  port: number;
  /** For https, where there is a network to serve. */
  securePort: number | undefined;
}

/** Listens on `port`, or returns what is in the way. */
async function tryPort(server: Server, host: string, port: number): Promise<string | undefined> {
  try {
    await once(server.listen(port, host), 'listening');
    // From here on an error is one connection that could not be accepted, for want of files.
    server.on('error', () => {});
    return undefined;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (OBSTACLES.has(code)) return OBSTACLES.get(code);
    throw new Error(`Port ${port} cannot be opened (${code}). Choose another with --port.`, {
      cause: error,
    });
  }
}

const portOf = (server: Server): number => (server.address() as AddressInfo).port;

/** Listens on exactly `port`, or on any if it is 0, and returns the port. */
export async function listenOn(server: Server, host: string, port: number): Promise<number> {
  const obstacle = await tryPort(server, host, port);
  if (!obstacle) return portOf(server);
  throw new Error(
    `Port ${port} is ${obstacle}. Choose another, or leave out --port for a free one.`,
  );
}

/** Listens on the first free port from `first` up, and returns it. */
export async function listenFrom(server: Server, host: string, first: number): Promise<number> {
  const last = Math.min(first + PORTS_TO_TRY, HIGHEST_PORT);
  for (let port = first; port <= last; port++) {
    if (!(await tryPort(server, host, port))) return port;
  }
  return listenOn(server, host, 0);
}
