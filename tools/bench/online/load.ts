import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../../src/control/words/message';
import { openCrowdedRoom, type ScriptedClient } from './crowd';
import type { BenchServer } from './server';
import { together, until } from './waiting';

const PEOPLE = 8;
/** The last room's countdown, and a little more. */
const SETTLING_MS = 5000;
const LOADED_MS = 30_000;
const CHURN = { people: 2, atOnce: 10 };

export interface Load {
  /** For each room, the worst that any of its clients saw. */
  lagsMs: number[];
  /** The same by the server's own account. */
  serverLagMs: number;
  /** Processor time over real time. */
  serverCores: number;
  clientCores: number;
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function loadWith(count: number, server: BenchServer): Promise<Load> {
  const rooms: ScriptedClient[][] = [];
  try {
    while (rooms.length < count) rooms.push(await openCrowdedRoom(server.port, PEOPLE));
  } catch (error) {
    // A server that is too busy to open a room has missed the target, and is measured as it is.
    if (!(error instanceof Refusal)) throw error;
  }
  await sleep(SETTLING_MS);
  for (const client of rooms.flat()) if (client.worstLagMs < Infinity) client.worstLagMs = 0;

  await server.ask('worstBehindMs');
  const before = [await server.ask('processorMs'), processorMs(), performance.now()];
  await sleep(LOADED_MS);
  const after = [await server.ask('processorMs'), processorMs(), performance.now()];
  const [serverMs, clientMs, ms] = after.map((value, at) => value - before[at]);
  const lagsMs = rooms.map((room) => Math.max(...room.map(({ worstLagMs }) => worstLagMs)));
  const serverLagMs = await server.ask('worstBehindMs');
  for (const client of rooms.flat()) client.leave();
  return { lagsMs, serverLagMs, serverCores: serverMs / ms, clientCores: clientMs / ms };
}

/** Opens rooms, starts a match in each, and leaves. Gives the server's heap once all have closed. */
export async function heapAfterRooms(count: number, server: BenchServer): Promise<number> {
  let opened = 0;
  await together(CHURN.atOnce, async () => {
    while (opened++ < count) {
      for (const client of await openCrowdedRoom(server.port, CHURN.people)) client.leave();
    }
  });
  await until(async () => (await server.ask('rooms')) === 0, 200);
  return server.ask('heapBytes');
}
