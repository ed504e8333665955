import { connect, createServer as createTcpServer, type Socket } from 'node:net';
import { createServer } from 'node:http';
import { RoomServer, type RoomServerOptions } from '../../../src/server/hosting/room-server';
import { listenOn } from '../../../src/server/ports';
import { Player, until } from './players';

export const LOOPBACK = '127.0.0.1';
/** A room on a manual clock is silent between steps, which must not pass for a dead link. */
const ENDLESS_MS = 3_600_000;

const stops: (() => unknown)[] = [];

export async function stopAll() {
  Player.dismissAll();
  for (const stop of stops.splice(0).reverse()) await stop();
}

/** A room server whose clock the test steps, unless it asks otherwise. */
export async function hostOnLoopback(options: RoomServerOptions = {}) {
  const server = createServer();
  const errors: unknown[] = [];
  const report = (error: unknown) => void errors.push(error);
  const rooms = await RoomServer.start(server, { hasManualClock: true, report, ...options });
  const port = await listenOn(server, LOOPBACK, 0);
  const url = `http://${LOOPBACK}:${port}/`;
  stops.push(async () => {
    await rooms.close();
    server.close().closeAllConnections();
  });
  const link = { serverUrl: url, patience: { silenceMs: ENDLESS_MS, retryMs: 20 } };
  const step = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) rooms.tick();
  };
  return {
    rooms,
    port,
    url,
    link,
    errors,
    step,
    join: (code?: string, changes = {}, token?: string) =>
      Player.join({ ...link, token }, code, changes),
    stepUntil: (isSo: () => unknown) =>
      until(() => {
        step(10);
        return isSo();
      }),
  };
}

/** A way to `port` that can go dead as a radio link does, telling neither end. */
export async function flakyLine(port: number) {
  const pairs: Socket[][] = [];
  let isDead = false;
  const server = createTcpServer((near) => {
    const far = connect(port, LOOPBACK);
    pairs.push([near, far]);
    for (const end of [near, far]) end.on('error', () => {}).setNoDelay();
    if (!isDead) near.pipe(far).pipe(near);
  });
  const url = `http://${LOOPBACK}:${await listenOn(server, LOOPBACK, 0)}/`;
  const hangUp = (ends: Socket[]) => ends.forEach((end) => end.destroy());
  stops.push(() => {
    server.close();
    hangUp(pairs.flat());
  });
  let lost: Socket[] = [];
  return {
    url,
    die() {
      isDead = true;
      lost = pairs.flat();
      for (const end of lost) end.unpipe();
    },
    /** Only new connections work, as on another network. */
    revive: () => void (isDead = false),
    closeLostConnections: () => hangUp(lost),
  };
}
