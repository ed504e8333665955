import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

export const HIGHEST_PORT = 65535;
const PORTS_TO_TRY = 50;

/** False if another program has the port. */
async function tryPort(server: Server, host: string, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, host), 'listening');
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') return false;
    throw new Error(`Port ${port} cannot be opened (${code}). Choose another with --port.`, {
      cause: error,
    });
  }
}

const portOf = (server: Server): number => (server.address() as AddressInfo).port;

/** Listens on exactly `port`, or on any if it is 0, and returns the port. */
export async function listenOn(server: Server, host: string, port: number): Promise<number> {
  if (await tryPort(server, host, port)) return portOf(server);
  throw new Error(`Port ${port} is in use. Choose another, or leave out --port for a free one.`);
}

/** Listens on the first free port from `first` up, and returns it. */
export async function listenFrom(server: Server, host: string, first: number): Promise<number> {
  const last = Math.min(first + PORTS_TO_TRY, HIGHEST_PORT);
  for (let port = first; port <= last; port++) {
    if (await tryPort(server, host, port)) return port;
  }
  return listenOn(server, host, 0);
}
