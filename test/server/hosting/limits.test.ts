import { expect } from 'chai';
import { matchMaker } from '@colyseus/core';
import fc from 'fast-check';
import type { WebSocket } from 'ws';
import { ROOM_LIMITS } from '../../../src/control/formats/rooms/messages';
import { writeJson, writeOrders } from '../../../src/control/formats/rooms/wire';
import { drawToken } from '../../../src/io/rooms/tab-token';
import { clientAddress } from '../../../src/server/client-address';
import { Allowance } from '../../../src/server/hosting/allowance';
import { hostOnLoopback, stopAll } from './loopback';
import { bareSocket, greeting, post, refusalOf, until } from './players';

const NO_SUCH_CODE = 'AAAAA';
const framed = (bytes: Uint8Array) => Uint8Array.of(17, 0, ...bytes);
const ORDERS = framed(writeOrders(0, { stamp: 0, firstTick: 0, cars: [], commands: [] }));
const from = (address: string) => ({ 'x-forwarded-for': address });
const repeat = (times: number, act: () => void) => Array.from({ length: times }, act);
const hosted = (code: string) => matchMaker.getLocalRoomById(code);
const fail = () => expect.fail('a fault in the rules');

describe('A client that misbehaves', () => {
  afterEach(stopAll);

  /** Someone in the same room and someone in another, who must both get every tick. */
  async function withWitnesses(options = {}) {
    const server = await hostOnLoopback(options);
    const [neighbour, stranger] = [await server.join(), await server.join()];
    return {
      ...server,
      neighbour,
      stranger,
      enter: async () =>
        bareSocket(
          server.url,
          await post(server.url, neighbour.code, greeting({ role: 'watcher' })),
        ),
      async expectNoHarm(witnesses = [neighbour, stranger]) {
        server.step(20);
        await until(() => witnesses.every(({ relayedTicks }) => relayedTicks >= 20));
        for (const { end, links } of witnesses) expect([end, links]).to.deep.equal([undefined, []]);
      },
    };
  }

  const OFFENCES: Record<string, (socket: WebSocket) => unknown> = {
    'junk on the wire': (socket) => socket.send(framed(Uint8Array.of(9, 9))),
    'an empty frame': (socket) => socket.send(''),
    text: (socket) => socket.send('hello'),
    "Colyseus's own ping": (socket) => socket.send(Uint8Array.of(18)),
    'a second handshake': (socket) => socket.send(Uint8Array.of(10)),
    'a message that is too long': (socket) =>
      socket.send(framed(new Uint8Array(ROOM_LIMITS.messageBytes + 1))),
    'a flood of orders': (socket) =>
      repeat(ROOM_LIMITS.messageBurst + 1, () => socket.send(ORDERS)),
    'a flood of pings': (socket) => repeat(100, () => socket.ping()),
  };
  for (const [name, offend] of Object.entries(OFFENCES)) {
    it(`loses its own connection for ${name}, and fills no log`, async () => {
      const { enter, expectNoHarm, rooms, errors } = await withWitnesses();
      offend((await enter()).socket);
      await until(() => rooms.health().players === 2);
      await expectNoHarm();
      expect(errors).to.be.empty;
    });
  }

  it('harms no one with any frame', async () => {
    const { enter, expectNoHarm, errors } = await withWitnesses();
    const frames = fc.tuple(fc.integer({ min: 10, max: 22 }), fc.uint8Array({ maxLength: 40 }));
    for (const [kind, rest] of fc.sample(frames, { numRuns: 25, seed: 1 })) {
      const { socket } = await enter();
      socket.send(Uint8Array.of(kind, ...rest));
      socket.close();
      await until(() => socket.readyState === socket.CLOSED);
    }
    await expectNoHarm();
    expect(errors).to.be.empty;
  });

  it('is the only one to go when its message makes the rules throw', async () => {
    const { enter, expectNoHarm, errors, neighbour } = await withWitnesses();
    const { socket, wasTold } = await enter();
    hosted(neighbour.code).rules.receive = fail;
    socket.send(ORDERS);
    await until(() => wasTold('rude'));
    await expectNoHarm();
    expect(errors).to.have.length(1);
  });

  it('cannot end another room by breaking its own', async () => {
    const { expectNoHarm, neighbour, stranger, errors } = await withWitnesses();
    hosted(neighbour.code).rules.tick = fail;
    await expectNoHarm([stranger]);
    await until(() => neighbour.end === 'ended');
    expect(errors).to.have.length(1);
  });

  it('is cut off when it stops reading', async () => {
    const { enter, expectNoHarm, rooms, neighbour } = await withWitnesses();
    (await enter()).socket.pause();
    // The system's own buffers take minutes of play to fill.
    const { socket } = [...hosted(neighbour.code).sockets.values()].at(-1);
    repeat(1000, () => socket.send(new Uint8Array(32_768)));
    await until(() => rooms.health().players === 2);
    await expectNoHarm();
  });

  it('gets no socket without a ticket, or twice for one', async () => {
    const { url, neighbour, expectNoHarm } = await withWitnesses();
    const ticket = await post(url, neighbour.code);
    (await bareSocket(url, ticket)).socket.send(framed(writeJson({ type: 'leave' })));
    for (const path of ['', `x/${neighbour.code}?sessionId=__proto__`, ticket.path]) {
      const outcome = await bareSocket(url, { path }).catch((error) => error.code);
      expect(outcome, path).to.equal('ECONNRESET');
    }
    await expectNoHarm();
  });

  it('is hung up on for a long greeting, and refused for one that is no greeting', async () => {
    const { url, rooms } = await hostOnLoopback();
    expect(await post(url, 'new', 'x'.repeat(3000)).catch(() => 'hung up')).to.equal('hung up');
    for (const body of [null, [], 'text', { release: greeting().release }]) {
      expect((await post(url, 'new', body)).end).to.be.oneOf(['oldRelease', 'rude']);
    }
    expect(rooms.health().rooms).to.equal(0);
  });
});

describe("The server's limits", () => {
  afterEach(stopAll);
  const ends = async (answers: Promise<{ end?: string }>[]) =>
    (await Promise.all(answers)).map(({ end }) => end ?? 'ticket');

  it('hold for rooms that are asked for all at once, and for each address', async () => {
    const limits = { rooms: 3, roomsPerAddress: 2, ticketSeconds: 1 };
    const { url, step } = await hostOnLoopback({ limits, proxies: 1 });
    const open = (address: string, count: number) =>
      ends(repeat(count, () => post(url, 'new', greeting(), from(address))));
    expect(await open('192.0.2.1', 3)).to.have.members(['ticket', 'ticket', 'busy']);
    expect(await open('192.0.2.2', 2)).to.have.members(['ticket', 'busy']);
    step(100);
    expect(await open('192.0.2.1', 1)).to.deep.equal(['ticket']);
  });

  it('stop guessing, without giving a code away or locking the party out of its seats', async () => {
    const { join } = await hostOnLoopback({ limits: { guessesPerMinute: 2 } });
    const token = drawToken();
    const { code } = await join(undefined, {}, token);
    const outcomes = [];
    for (const guess of [code, code, code, NO_SUCH_CODE, NO_SUCH_CODE, NO_SUCH_CODE, code]) {
      outcomes.push(await refusalOf(join(guess)));
    }
    expect(outcomes.join(' ')).to.equal('joined joined joined unknown unknown busy busy');
    expect(await refusalOf(join(code, {}, token))).to.equal('joined');
  });

  it('count joins and new rooms, whatever address a client claims', async () => {
    const limits = { joinsPerMinute: 1, newRoomsPerMinute: 1, ticketSeconds: 1 };
    const { url } = await hostOnLoopback({ limits });
    const { code } = await post(url, 'new');
    const asks = [code, code, 'new'].map((name, at) =>
      post(url, name, greeting(), from(`192.0.2.${at}`)),
    );
    expect(await ends(asks)).to.have.members(['ticket', 'busy', 'busy']);
  });

  it('forget an address after a minute', () => {
    let now = 0;
    const allowance = new Allowance(1, () => now);
    expect([allowance.take('a'), allowance.take('a'), allowance.take('b')]).to.deep.equal([
      true,
      false,
      true,
    ]);
    now = 60_000;
    expect(allowance.take('a')).to.be.true;
  });

  it('believe only what our own proxies add, and take an IPv6 network as one address', () => {
    const addressOf = (forwarded: string, proxies: number) =>
      clientAddress(
        { headers: from(forwarded), socket: { remoteAddress: '::ffff:127.0.0.1' } },
        proxies,
      );
    expect(addressOf('192.0.2.1, 192.0.2.2', 0)).to.equal('127.0.0.1');
    expect(addressOf('192.0.2.1, 192.0.2.2', 1)).to.equal('192.0.2.2');
    expect(addressOf('2001:db8::1', 1)).to.equal(addressOf('2001:0db8:0:0:5::9', 1));
    expect(addressOf('2001:db8::1', 1)).not.to.equal(addressOf('2001:db8:0:1::1', 1));
  });
});
