import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { RoomEnd, RoomLink } from '../../../src/control/formats/rooms/link';
import type { Hello, RoomRequest, Roster } from '../../../src/control/formats/rooms/messages';
import { releaseMark } from '../../../src/control/formats/rooms/release';
import { NewsReader, writeJson } from '../../../src/control/formats/rooms/wire';
import { roomsAt, type LinkOptions } from '../../../src/io/rooms/rejoining-link';
import { drawToken } from '../../../src/io/rooms/tab-token';

const GIVE_UP_MS = 45_000;
const JOIN_ROOM = 10;

/** Waits for real sockets to bring something about. */
export async function until(isSo: () => unknown, giveUpMs = GIVE_UP_MS) {
  const deadline = Date.now() + giveUpMs;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`It never came about: ${isSo}`);
    await pause(2);
  }
}

export const greeting = (changes = {}): Hello => ({
  release: releaseMark(),
  token: drawToken(),
  name: 'Ada',
  body: 'classic',
  paint: 0,
  role: 'player',
  choice: { mode: 'brawl', arena: 'canyon', bots: 1, difficulty: 'normal', pickups: false },
  seed: 1,
  ...changes,
});

/** Someone on the real link, who keeps what the room has said. */
export class Player {
  static readonly all: Player[] = [];
  link!: RoomLink;
  roster!: Roster;
  relayedTicks = 0;
  states = 0;
  links: boolean[] = [];
  end: RoomEnd | undefined;

  static async join(options: LinkOptions, code?: string, changes = {}) {
    const player = new Player();
    const reader = new NewsReader();
    player.link = await roomsAt(options)(code, greeting(changes), {
      onBytes(bytes) {
        const news = reader.read(bytes);
        if (news.type === 'roster') player.roster = news.roster;
        if (news.type === 'relay') player.relayedTicks += news.ticks.length;
        if (news.type === 'state') player.states++;
      },
      onLink: (isUp) => player.links.push(isUp),
      onEnd: (reason) => (player.end = reason),
    });
    Player.all.push(player);
    await until(() => player.states);
    return player;
  }

  static dismissAll() {
    for (const { link } of Player.all.splice(0)) link.leave();
  }

  get code() {
    return this.link.code;
  }

  ask(request: RoomRequest) {
    this.link.send(writeJson(request));
  }
}

/** The name of the `RoomEnd` that a join is refused with. */
export const refusalOf = (joining: Promise<unknown>) =>
  joining.then(
    () => 'joined',
    (error) => error.reason?.key.replace('room.end.', '') ?? Promise.reject(error),
  );

export async function post(url: string, name: string, body: unknown = greeting(), headers = {}) {
  const request = { method: 'POST', body: JSON.stringify(body), headers };
  return (await fetch(`${url}rooms/${name}`, request)).json();
}

/** A socket on a ticket, with no link to keep it polite. */
export async function bareSocket(url: string, { path }: { path: string }, shakesHands = true) {
  const socket = new WebSocket(url.replace('http', 'ws') + path, { rejectUnauthorized: false });
  const heard: Buffer[] = [];
  socket.on('message', (frame: Buffer) => heard.push(frame));
  await once(socket, 'message');
  socket.on('error', () => {});
  if (shakesHands) {
    socket.send(Uint8Array.of(JOIN_ROOM));
    await until(() => heard.length > 1);
  }
  /** Whether the server's last word was this. */
  const wasTold = (reason: RoomEnd) => heard.at(-1)!.toString().endsWith(reason);
  return { socket, heard, wasTold };
}
