import { realpathSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { directions } from './directions';
import { gameFiles } from './game-files';
import { lanAddresses, selfSignedServer } from './lan';
import { impatient } from './patience';
import { HIGHEST_PORT, listenFrom, listenOn } from './ports';

const DEFAULT_PORT = 8080;
const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new Error(`--port takes a whole number from 0 to ${HIGHEST_PORT}, not "${text}".`);
}

/** dist/ lies beside build/, wherever the package is installed and however it is linked. */
function builtGameFolder(): string {
  return resolve(realpathSync(process.argv[1]), '../../dist');
}

async function serveToPhones(files: RequestListener, firstPort: number): Promise<string[]> {
  const addresses = lanAddresses(networkInterfaces());
  if (addresses.length === 0) return [];
  const server = await selfSignedServer(addresses, files);
  const port = await listenFrom(server, EVERY_INTERFACE, firstPort);
  return addresses.map((address) => `https://${address}:${port}/`);
}

/** Serves the built game over http to this computer, and over https to its networks. */
export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string' }, local: { type: 'boolean' } },
  });
  const askedPort = values.port === undefined ? undefined : readPort(values.port);
  const files = gameFiles(builtGameFolder());
  const server = impatient((limits) => createServer(limits, files));
  const port = await (askedPort === undefined
    ? listenFrom(server, LOOPBACK, DEFAULT_PORT)
    : listenOn(server, LOOPBACK, askedPort));
  const phoneUrls = values.local ? [] : await serveToPhones(files, port + 1);
  console.log(directions(port, phoneUrls, process.stdout.isTTY));
}
