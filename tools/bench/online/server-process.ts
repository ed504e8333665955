// The room server in a process of its own. It answers its parent's questions, and ends with it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getHeapCodeStatistics } from 'node:v8';
import { RoomServer } from '../../../src/server/hosting/room-server';

/** All the benchmark's players come from one address. */
const NO_LIMIT = 1e6;
const limits = { roomsPerAddress: NO_LIMIT, newRoomsPerMinute: NO_LIMIT, joinsPerMinute: NO_LIMIT };

const listener = createServer();
const rooms = await RoomServer.start(listener, { limits });
await once(listener.listen(0, '127.0.0.1'), 'listening');

const ANSWERS = {
  rooms: (): number => rooms.health().rooms,
  processorMs(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  /** Since it was last asked. */
  worstBehindMs: (): number => rooms.readClock().worstBehindMs,
  codeBytes: (): number => getHeapCodeStatistics().code_and_metadata_size,
  heapBytes(): number {
    // The first collection only sets off the finalisers.
    gc?.();
    gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  },
};

export type Question = keyof typeof ANSWERS;

process.on('message', (question: Question) => process.send?.(ANSWERS[question]()));
process.on('disconnect', () => process.exit());
process.send?.((listener.address() as AddressInfo).port);
