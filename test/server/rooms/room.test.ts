import { expect } from 'chai';
import fc from 'fast-check';
import { ROLES, ROOM_LIMITS } from '../../../src/control/formats/rooms/messages';
import { releaseMark, workOutReleaseMark } from '../../../src/control/formats/rooms/release';
import { NewsReader, writeJson, writeOrders } from '../../../src/control/formats/rooms/wire';
import { BOOSTS } from '../../../src/model/boosts';
import { TUNING } from '../../../src/model/tuning';
import { readHello } from '../../../src/server/rooms/greeting';
import { Room } from '../../../src/server/rooms/room';

const CHOICE = { mode: 'brawl', arena: 'canyon', bots: 11, difficulty: 'easy', pickups: true };
const helloOf = (name: string) => ({
  ...{ release: releaseMark(), token: name.padEnd(16, '.'), name, role: 'player' },
  ...{ body: 'classic', paint: 0, choice: CHOICE, seed: 1 },
});

function openRoom(...names: string[]) {
  const room = new Room(helloOf(names[0] ?? 'Mei'));
  const run = (ticks = 10) => Array.from({ length: ticks }, () => room.tick());
  function join(name: string, role = 'player', look?: object) {
    const reader = new NewsReader();
    const client = {
      heard: {},
      closed: undefined,
      send(bytes) {
        const news = reader.read(bytes);
        client.heard[news.type] = news.roster ?? news;
      },
      close: (reason) => (client.closed = reason),
      ask: (request) => room.receive(client, writeJson(request)),
    };
    room.join(client, { ...helloOf(name), role, look });
    return client;
  }
  return { room, run, join, clients: names.map((name) => join(name)) };
}

describe('A room', () => {
  it('seats twelve in twelve paints, lets more watch, and is full at its limit', () => {
    const { join, run, clients } = openRoom(
      ...Array.from({ length: ROOM_LIMITS.people }, (_, at) => `P${at}`),
    );
    clients[0].ask({ type: 'start' });
    run();
    const { seats } = clients[20].heard.roster;
    expect(seats.map(({ member }) => member)).to.eql([...Array(12).keys()]);
    expect(new Set(seats.map(({ paint }) => paint)).size).to.equal(12);
    expect([join('Late').closed, join('P3').closed]).to.eql(['full', undefined]);
  });

  it("shows everyone a person's look, a latecomer's too, and hats the rival whose face it has", () => {
    const { join, run, clients } = openRoom('Mei');
    const look = { head: 'gecko', hat: 'party', trail: 'hearts', burst: 'ghost' };
    const seatOf = (wanted: string) =>
      clients[0].heard.roster.seats.find(({ name }) => name === wanted);
    join('Bo', 'player', look);
    clients[0].ask({ type: 'start' });
    run();
    const { name, look: face } = clients[0].heard.roster.seats.findLast((seat) => !seat.look?.hat);
    join('Late', 'player', face);
    run();
    expect([seatOf('Bo').look, seatOf('Late').look]).to.eql([look, face]);
    expect(seatOf(name).look).to.eql({ ...face, hat: 'duck' });
  });

  it("gives a host's powers to the host alone", () => {
    const {
      run,
      clients: [host, guest],
    } = openRoom('Mei', 'Bo');
    run();
    const before = host.heard.roster;
    for (const request of [
      { type: 'start' },
      { type: 'lock', isLocked: true },
      { type: 'remove', member: 0 },
      { type: 'choose', choice: { ...CHOICE, arena: 'ice' } },
    ])
      guest.ask(request);
    run();
    expect([host.heard.roster, host.closed]).to.eql([before, undefined]);
  });

  it('passes to the next guest while its host is away, who can really start, and then passes back', () => {
    const {
      room,
      run,
      join,
      clients: [host, guest],
    } = openRoom('Mei', 'Bo');
    room.drop(host);
    run(250);
    expect(guest.heard.roster.host, 'over a short drop').to.equal(0);
    run(60);
    guest.ask({ type: 'start' });
    run();
    expect(guest.heard.roster).to.include({ host: 1, phase: 'match' });
    join('Mei');
    expect(guest.heard.roster.host).to.equal(0);
  });

  it("gives a seat back to its token alone, and is not fooled by the old socket's closing", () => {
    const {
      room,
      run,
      join,
      clients: [first],
    } = openRoom('Mei');
    const second = join('Mei');
    room.drop(first);
    const namesake = { send() {}, close() {} };
    room.join(namesake, { ...helloOf('Mei'), token: 'a guess at the secret' });
    run();
    expect(first.closed).to.equal('replaced');
    expect(second.heard.roster.members.map(({ name, isConnected }) => [name, isConnected])).to.eql([
      ['Mei', true],
      ['Mei 2', true],
    ]);
    expect(JSON.stringify(second.heard)).not.to.contain('secret');
  });

  it('counts no big screen among its players', () => {
    const { room, join } = openRoom('Mei');
    join('Television', 'screen');
    expect(room.connected).to.equal(1);
  });

  it('is empty a minute after its last socket has closed', () => {
    const { room, run, clients } = openRoom('Mei');
    room.drop(clients[0]);
    run(5980);
    expect(room.isEmpty).to.be.false;
    run(30);
    expect(room.isEmpty).to.be.true;
  });

  it('lets no stand-in remove the host, and lends the room to a player before a watcher', () => {
    const {
      room,
      run,
      join,
      clients: [host],
    } = openRoom('Mei');
    const watcher = { send() {}, close() {} };
    room.join(watcher, { ...helloOf('Eve'), role: 'watcher' });
    const guest = join('Bo');
    room.drop(host);
    run(400);
    guest.ask({ type: 'remove', member: 0 });
    run();
    expect([guest.heard.roster.host, join('Mei').closed]).to.eql([2, undefined]);
  });

  it('lets go of a tab that has been silent for half an hour', () => {
    const {
      room,
      clients: [host],
    } = openRoom('Mei');
    host.send = () => {};
    let ticks = 0;
    for (; !room.isEmpty && ticks < 200_000; ticks++) room.tick();
    expect([ticks, host.closed]).to.eql([180_000, 'ended']);
  });

  it('hangs up on a flood, and not on what a stalled link delivers at once', () => {
    const {
      room,
      clients: [host, guest],
    } = openRoom('Mei', 'Bo');
    const orders = writeOrders(2, { stamp: 0, firstTick: 0, cars: [], commands: [] });
    for (let sent = 0; sent < 250; sent++) room.receive(host, orders);
    for (let sent = 0; sent < 1000; sent++) room.receive(guest, orders);
    expect([host.closed, guest.closed]).to.eql([undefined, 'rude']);
  });

  it('survives anything that a client sends, and keeps the others', () => {
    const request = fc.record(
      {
        type: fc.constantFrom(
          'start',
          'lobby',
          'choose',
          'lock',
          'remove',
          'emote',
          'rematch',
          'resync',
          'score',
          'dress',
          'sit',
          'stand',
          'view',
        ),
        choice: fc.oneof(
          fc.jsonValue(),
          fc
            .record({
              mode: fc.constantFrom('duel', 'survival'),
              bots: fc.integer({ min: -1, max: 12 }),
            })
            .map((part) => ({ ...CHOICE, ...part })),
        ),
        member: fc.oneof(fc.constantFrom(0, 7), fc.string()),
        isLocked: fc.jsonValue(),
        slot: fc.oneof(fc.nat(2), fc.jsonValue()),
        outfit: fc.oneof(fc.constant({ name: 'Lu', body: 'dart', paint: 1 }), fc.jsonValue()),
        view: fc.jsonValue(),
        emote: fc.constantFrom('laugh', '__proto__'),
      },
      { requiredKeys: ['type'] },
    );
    const bytes = fc.oneof(
      request.map(writeJson),
      fc.jsonValue().map(writeJson),
      fc.uint8Array(),
      fc.uint8Array({ minLength: 6, maxLength: 6 }).map((rest) => Uint8Array.of(3, ...rest)),
      fc
        .tuple(fc.nat(4), fc.nat(500), fc.uint8Array({ minLength: 9, maxLength: 9 }))
        .map(([heat, firstTick, rest]) =>
          Uint8Array.of(
            ...writeOrders(heat, { stamp: 0, firstTick, cars: [0], commands: [] }),
            ...rest,
          ),
        ),
    );
    fc.assert(
      fc.property(
        fc.array(bytes, { maxLength: 8 }),
        fc.constantFrom(...ROLES),
        (messages, role) => {
          const { room, run, join } = openRoom('Rude');
          const [rude, other] = [join('Rude', role), join('Bo')];
          for (const message of messages) {
            room.receive(rude, message);
            run(2);
          }
          other.ask({ type: 'resync' });
          expect(other.closed).to.be.undefined;
          for (const { x, score } of other.heard.state.state.cars)
            expect([Number.isFinite(x), score]).to.eql([true, 0]);
        },
      ),
      { seed: 14, numRuns: 300 },
    );
  });
});

describe('A room between rounds', () => {
  const PARTY = { ...CHOICE, mode: 'party', bots: 0, length: 1 };

  function playToResults({ room, run }: ReturnType<typeof openRoom>, host) {
    host.ask({ type: 'start' });
    while (room.phase !== 'results') run();
    run();
  }

  it("keeps its party through a choice of bots, level, pick-ups or the same again, but not another game's", () => {
    const opened = openRoom('Mei');
    const [host] = opened.clients;
    const legAfter = (patch: object) => {
      host.ask({ type: 'choose', choice: { ...PARTY, ...patch } });
      host.ask({ type: 'start' });
      return host.heard.roster.leg;
    };
    host.ask({ type: 'choose', choice: PARTY });
    playToResults(opened, host);
    const { index, points } = legAfter({});
    expect([index, points.toSorted()]).to.eql([1, [1, 2]]);
    expect(legAfter({ bots: 3, difficulty: 'hard', pickups: false })).to.deep.include({
      index: 1,
      points: [...points, 0, 0],
    });
    expect(legAfter({ arena: 'ice' }).index).to.equal(0);
    host.ask({ type: 'undo' });
    host.ask({ type: 'start' });
    expect(host.heard.roster.leg.index, 'after an undo').to.equal(1);
  });

  it('plays on at a big screen when the one pad that had not asked to leaves', () => {
    const opened = openRoom();
    const [screen, ready, other] = ['screen', 'pad', 'pad'].map((role, at) =>
      opened.join(`P${at}`, role),
    );
    screen.ask({ type: 'choose', choice: PARTY });
    playToResults(opened, screen);
    // A silent screen would lose the room.
    screen.ask({ type: 'resync' });
    ready.ask({ type: 'rematch' });
    other.ask({ type: 'leave' });
    opened.run();
    expect(opened.room.phase).to.equal('match');
  });
});

describe('A greeting', () => {
  it('from another release is told so, whatever its shape, and junk from this one is rude', () => {
    expect([{ release: '0.old', hat: 1 }, null, 'hello'].map(readHello)).to.eql(
      Array(3).fill('oldRelease'),
    );
    expect(
      [{ name: ' \u202e' }, { paint: 99 }, { look: { hat: 'crown' } }, { token: 'short' }].map(
        (part) => readHello({ ...helloOf('Mei'), ...part }),
      ),
    ).to.eql(Array(4).fill('rude'));
  });

  it("names a release by its rules, each car's boost among them", () => {
    const before = releaseMark();
    for (const [table, rule] of [
      [TUNING, 'topSpeed'],
      [BOOSTS.dart, 'pauseTicks'],
    ] as const) {
      table[rule]++;
      try {
        expect(workOutReleaseMark(), rule).not.to.equal(before);
      } finally {
        table[rule]--;
      }
    }
  });
});
