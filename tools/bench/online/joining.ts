import type { JoinRoom } from '../../../src/control/formats/rooms/link';
import type { Hello, RoomChoice } from '../../../src/control/formats/rooms/messages';
import { roomsAt } from '../../../src/io/rooms/rejoining-link';
import { MAX_CARS, MAX_LENGTH } from '../../../src/model/setup';

/** Twelve cars, for longer than anything is measured. */
const LONG_BRAWL: RoomChoice = {
  mode: 'brawl',
  arena: 'canyon',
  bots: MAX_CARS - 1,
  difficulty: 'normal',
  pickups: true,
  length: MAX_LENGTH,
};

export interface Wishes {
  choice?: Partial<RoomChoice>;
  seed?: number;
  role?: Hello['role'];
}

export function helloFor(wishes: Wishes): Omit<Hello, 'token' | 'release'> {
  const { choice, seed = 1, role = 'player' } = wishes;
  const driver = { name: 'Driver', body: 'classic', paint: 0 } as const;
  return { ...driver, role, seed, choice: { ...LONG_BRAWL, ...choice } };
}

/** One player's way in, by the link that the page uses. */
export function joinAt(port: number): JoinRoom {
  return roomsAt({ serverUrl: `http://127.0.0.1:${port}/` });
}
