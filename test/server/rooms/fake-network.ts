import { CODE_LETTERS } from '../../../src/control/formats/rooms/code';
import type { JoinRoom, RoomListener } from '../../../src/control/formats/rooms/link';
import type { Hello } from '../../../src/control/formats/rooms/messages';
import { releaseMark } from '../../../src/control/formats/rooms/release';
import { createRandom, nextRandom } from '../../../src/model/random';
import type { Connection } from '../../../src/server/rooms/guests';
import { readHello } from '../../../src/server/rooms/greeting';
import { Room } from '../../../src/server/rooms/room';
import { refuse } from '../../control/menus/fake-ports';
import { headlessGame, settle, type HeadlessOptions } from '../../control/menus/headless-game';
import { headlessPad } from '../../control/menus/pad/headless-pad';

const TICK_MS = 10;
const FRAME_MS = 1000 / 60;

/** One tab's way to the server: in order, like TCP, and as late as it is told to be. */
export class FakeLine {
  pingMs = 40;
  jitterMs = 0;
  stalledUntil = 0;
  bytesDown = 0;
  private queues = { up: [], down: [] };
  private socket?: { room: Room; connection: Connection; hello: Hello; listener: RoomListener };

  constructor(
    private readonly network: FakeNetwork,
    readonly token: string,
  ) {}

  readonly join: JoinRoom = async (asked, greeting, listener) => {
    const { rooms } = this.network;
    const hello = readHello(JSON.parse(JSON.stringify({ ...greeting, token: this.token })));
    if (typeof hello === 'string') return refuse(`room.end.${hello}`);
    const code = asked ?? `CDFG${CODE_LETTERS[rooms.size]}`;
    if (!asked) rooms.set(code, new Room(hello));
    const room = rooms.get(code) ?? refuse('room.end.unknown');
    const refusal = room.refusalOf(hello);
    if (refusal) refuse(`room.end.${refusal}`);
    this.connect(room, hello, listener);
    return {
      code,
      pageUrl: 'https://example.test/bumpers/',
      send: (bytes) => this.send(bytes),
      leave: () => void (this.socket.listener = { onBytes() {}, onLink() {}, onEnd() {} }),
    };
  };

  get isOpen() {
    return this.socket !== undefined;
  }

  send(bytes: Uint8Array) {
    const { room, connection } = this.socket;
    this.post('up', () => room.receive(connection, bytes));
  }

  /** All that is on its way is lost. */
  cut() {
    this.queues = { up: [], down: [] };
    this.socket.room.drop(this.socket.connection);
    this.socket.listener.onLink(false);
  }

  mend() {
    const { room, hello, listener } = this.socket;
    listener.onLink(true);
    this.connect(room, hello, listener);
  }

  deliver() {
    const { now } = this.network;
    if (now < this.stalledUntil) return;
    for (const queue of Object.values(this.queues)) {
      while (queue[0]?.due <= now) queue.shift().arrive();
    }
  }

  private connect(room: Room, hello: Hello, listener: RoomListener) {
    const connection: Connection = {
      send: (bytes) => {
        this.bytesDown += bytes.length;
        this.post('down', () => socket.listener.onBytes(bytes));
      },
      close: (reason) => this.post('down', () => socket.listener.onEnd(reason)),
    };
    const socket = (this.socket = { room, connection, hello, listener });
    room.join(connection, hello);
  }

  private post(way: 'up' | 'down', arrive: () => void) {
    const { now, random } = this.network;
    const due = now + (this.pingMs + this.jitterMs * (2 * nextRandom(random) - 1)) / 2;
    this.queues[way].push({ due, arrive });
  }
}

export type Visitor = Awaited<ReturnType<FakeNetwork['visit']>>;

/** Real rooms and real games, on a clock and a network that exist only in memory. */
export class FakeNetwork {
  now = 0;
  readonly rooms = new Map<string, Room>();
  readonly random = createRandom(1);
  private readonly visitors = [];
  private nextFrame = 0;
  private extras = 0;

  /** Opens the game in a tab. Give an earlier tab's `token` for a reload. */
  async visit(query: string, options: HeadlessOptions & { token?: string } = {}) {
    const line = new FakeLine(this, options.token ?? `secret token of tab ${this.visitors.length}`);
    const ports = { rooms: async () => line.join, clock: () => this.now, ...options.ports };
    const game = await headlessGame({ ...options, query, ports });
    const visitor = {
      ...game,
      line,
      /** A hidden tab gets messages and no frames. */
      isHidden: false,
      party: () => game.game.services.matches.party,
      session: () => game.game.services.matches.session,
    };
    this.visitors.push(visitor);
    await this.runUntil(() => game.screen() !== 'joining');
    return visitor;
  }

  /** Opens a pad's page in a tab. */
  async pad(query: string, options: { token?: string; ports?: object } = {}) {
    const line = new FakeLine(this, options.token ?? `secret token of tab ${this.visitors.length}`);
    const ports = { join: line.join, clock: () => this.now, ...options.ports };
    const visitor = { ...headlessPad(query, ports), line, isHidden: false };
    this.visitors.push(visitor);
    await settle();
    await this.runUntil(() => visitor.screen() !== 'joining');
    return visitor;
  }

  /** Adds people who have no game behind them, and so cost nothing to run. */
  crowd(code: string, names: string[]) {
    const room = this.rooms.get(code);
    const choice = {
      mode: 'brawl',
      arena: 'canyon',
      bots: 0,
      difficulty: 'easy',
      pickups: true,
    } as const;
    for (const name of names) {
      const token = `secret token of extra ${this.extras++}`;
      const hello = { release: releaseMark(), token, name, body: 'classic', paint: 0 } as const;
      room.join({ send() {}, close() {} }, { ...hello, role: 'player', choice, seed: 1 });
    }
  }

  async run(ms: number) {
    const end = this.now + ms;
    await this.runUntil(() => this.now >= end);
  }

  async runUntil(isDone: () => unknown, mostMs = 200_000) {
    for (const end = this.now + mostMs; !isDone();) {
      if (this.now > end) throw new Error(`Never true: ${isDone}`);
      // The rooms' code is fetched from disk, and no real time must leak into the network's.
      while (this.visitors.some(({ screen, line }) => screen() === 'joining' && !line.isOpen))
        await settle();
      for (let ms = 0; ms < TICK_MS; ms++) this.passMillisecond();
      for (const room of this.rooms.values()) room.tick();
      if (this.now % 50 === 0) await settle();
    }
  }

  private passMillisecond() {
    this.now++;
    for (const { line } of this.visitors) line.deliver();
    if (this.now < this.nextFrame) return;
    this.nextFrame += FRAME_MS;
    for (const visitor of this.visitors) if (!visitor.isHidden) visitor.frame(FRAME_MS / 1000);
  }
}

/** A host and some friends in a lobby. */
export async function inALobby(names = ['Mei', 'Bo'], query = 'mode=brawl&bots=2&length=5&seed=1') {
  const network = new FakeNetwork();
  const host = await network.visit(`${query}&room=new&name=${names[0]}`);
  const { code } = host.party();
  const guests = [];
  for (const name of names.slice(1))
    guests.push(await network.visit(`${query}&room=${code}&name=${name}`));
  await network.run(500);
  return { network, host, guests: guests as Visitor[], guest: guests[0] as Visitor, code };
}

export async function inAMatch(...asked: Parameters<typeof inALobby>) {
  const room = await inALobby(...asked);
  await room.host.press('start');
  await room.network.runUntil(() => room.host.screen() === 'playing');
  return room;
}
