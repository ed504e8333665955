import { realpathSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { surveying } from '../model/layout/surveying';
import { atOnce } from '../model/work';
import { ARENA_IDS } from '../model/setup';
import { directions } from './directions';
import type { RoomServer } from './hosting/room-server';
import { lanAddresses } from './lan';
import { openSite } from './open-site';
import { readServeOptions } from './serve-options';

const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';
/** For the last words to reach the players. */
const LINGER_MS = 200;
/** Redis may be out of reach just when the rooms are to come off its list. */
const LONGEST_CLOSING_MS = 3000;

/** dist/ lies beside build/, wherever the package is installed and however it is linked. */
function builtGameFolder(): string {
  return resolve(realpathSync(process.argv[1]), '../../dist');
}

/** SIGTERM lets matches finish, and Ctrl+C does not. */
function stopOnSignals(rooms: RoomServer): void {
  const exitIn = (ms: number): void => void setTimeout(() => process.exit(), ms);
  void rooms.closed.then(() => exitIn(LINGER_MS));
  process.on('SIGTERM', () => void rooms.drain());
  process.on('SIGINT', () => {
    void rooms.close();
    exitIn(LONGEST_CLOSING_MS);
  });
}

/** Serves the built game and its rooms to this computer, and unless told not to, its networks. */
export async function serve(args: string[]): Promise<void> {
  const options = readServeOptions(args);
  const network = options.isLocal
    ? { host: LOOPBACK, addresses: [] }
    : { host: EVERY_INTERFACE, addresses: lanAddresses(networkInterfaces()) };
  const site = await openSite(builtGameFolder(), options, network);
  if (site.rooms) stopOnSignals(site.rooms);
  console.log(directions(site, network.addresses, process.stdout.isTTY));
  // Or an arena's first match would hold up every room.
  if (site.rooms) for (const id of ARENA_IDS) atOnce(surveying(id));
}
