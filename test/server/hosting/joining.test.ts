import { expect } from 'chai';
import { LocalPresence } from '@colyseus/core';
import { readCode } from '../../../src/control/formats/rooms/code';
import { ROOM_LIMITS } from '../../../src/control/formats/rooms/messages';
import { drawToken } from '../../../src/io/rooms/tab-token';
import { Codes } from '../../../src/server/hosting/codes';
import { Metronome } from '../../../src/server/hosting/metronome';
import { flakyLine, hostOnLoopback, stopAll } from './loopback';
import { bareSocket, greeting, Player, post, refusalOf, until } from './players';

const HELD_TICKS = ROOM_LIMITS.heldSeconds * 100;
const NO_SUCH_CODE = 'AAAAA';

describe('Rooms on real sockets', () => {
  afterEach(stopAll);

  it('let a friend in by the code in any case, and count both', async () => {
    const { join, url, step, stepUntil } = await hostOnLoopback();
    const host = await join();
    const friend = await join(host.code.toLowerCase());
    expect(readCode(host.code)).to.equal(friend.code);
    expect(await (await fetch(`${url}health`)).json()).to.deep.equal({ rooms: 1, players: 2 });
    host.ask({ type: 'start' });
    await stepUntil(() => friend.roster.phase === 'match');
    const before = friend.relayedTicks;
    step(100);
    await until(() => friend.relayedTicks >= before + 100);
  });

  it('give each refusal its own name', async () => {
    const { join, link, stepUntil } = await hostOnLoopback();
    const host = await join();
    expect(await refusalOf(join(NO_SUCH_CODE))).to.equal('unknown');
    expect(await refusalOf(join(host.code, { release: '0.0' }))).to.equal('oldRelease');
    expect(await refusalOf(join(host.code, { paint: -1 }))).to.equal('rude');

    const token = drawToken();
    const pest = await join(host.code, {}, token);
    host.ask({ type: 'remove', member: pest.roster.you });
    await until(() => pest.end === 'removed');
    expect(await refusalOf(join(host.code, {}, token))).to.equal('removed');

    for (let count = 1; count < ROOM_LIMITS.people; count++)
      await join(host.code, { role: 'watcher' });
    expect(await refusalOf(join(host.code))).to.equal('full');
    host.ask({ type: 'lock', isLocked: true });
    await stepUntil(() => host.roster.isLocked);
    expect(await refusalOf(join(host.code))).to.equal('locked');
    await stopAll();
    expect(await refusalOf(Player.join(link))).to.equal('unreachable');
  });

  it('outlive their last socket while a seat is held, and are then known to have ended', async () => {
    const { join, rooms, step } = await hostOnLoopback();
    const token = drawToken();
    const reload = async (player: Player) => {
      player.link.leave();
      await until(() => rooms.health().players === 0);
      step(HELD_TICKS - 100);
    };
    const first = await join(undefined, {}, token);
    await reload(first);
    const second = await join(first.code, {}, token);
    expect(second.roster.you).to.equal(first.roster.you);
    await reload(second);
    step(200);
    expect(rooms.health()).to.deep.equal({ rooms: 0, players: 0 });
    expect(await refusalOf(join(first.code, {}, token))).to.equal('ended');
  });

  it('expire when no one comes, and hang up on a socket that never shakes hands', async () => {
    const { url, rooms, step, join } = await hostOnLoopback({ limits: { ticketSeconds: 2 } });
    const { code } = await join();
    await post(url, 'new');
    const { socket } = await bareSocket(url, await post(url, code), false);
    step(199);
    expect(rooms.health()).to.deep.equal({ rooms: 2, players: 1 });
    step(101);
    expect(rooms.health()).to.deep.equal({ rooms: 1, players: 1 });
    await until(() => socket.readyState === socket.CLOSED);
  });

  it('let the next host start the match', async () => {
    const { join, stepUntil } = await hostOnLoopback();
    const host = await join();
    const heir = await join(host.code);
    host.link.leave();
    await stepUntil(() => heir.roster.host === heir.roster.you);
    heir.ask({ type: 'start' });
    await stepUntil(() => heir.roster.phase === 'match');
  });

  it('send the first tab away when a second takes its seat', async () => {
    const { join } = await hostOnLoopback();
    const token = drawToken();
    const first = await join(undefined, {}, token);
    const second = await join(first.code, {}, token);
    await until(() => first.end === 'replaced');
    expect(second.roster.members).to.have.length(1);
  });

  it('keep a seat from a socket that was given up, and arrives late', async () => {
    const { join, url, rooms } = await hostOnLoopback();
    const { code } = await join();
    const token = drawToken();
    const oldTicket = await post(url, code, greeting({ token }));
    const player = await join(code, {}, token);
    expect((await bareSocket(url, oldTicket)).wasTold('replaced')).to.be.true;
    expect([player.end, rooms.health().players]).to.deep.equal([undefined, 2]);
  });

  describe('when the link goes dead', () => {
    const patience = { silenceMs: 200, retryMs: 40 };

    async function onFlakyLine(changes = {}) {
      const server = await hostOnLoopback({ hasManualClock: false });
      const line = await flakyLine(server.port);
      const player = await Player.join({
        serverUrl: line.url,
        patience: { ...patience, ...changes },
      });
      line.die();
      await until(() => player.links.at(-1) === false);
      return { ...server, line, player };
    }

    it('is noticed and mended, and the old socket evicts no one as it closes', async () => {
      const { line, player, rooms } = await onFlakyLine();
      const { you } = player.roster;
      line.revive();
      await until(() => player.links.at(-1) && player.states > 1);
      line.closeLostConnections();
      const ticks = player.relayedTicks;
      await until(() => player.relayedTicks > ticks + 10);
      expect(player.roster).to.include({ you, host: you });
      expect([player.end, rooms.health().players]).to.deep.equal([undefined, 1]);
    });

    it('says so if the room has ended meanwhile', async () => {
      const { line, player, rooms, step } = await onFlakyLine();
      line.closeLostConnections();
      await until(() => rooms.health().players === 0);
      step(HELD_TICKS + 10);
      line.revive();
      await until(() => player.end);
      expect(player.end).to.equal('ended');
    });

    it('gives up once the seat can no longer be held', async () => {
      const { player } = await onFlakyLine({ rejoiningMs: 100 });
      await until(() => player.end);
      expect(player.end).to.equal('unreachable');
    });
  });

  describe('on a server that is stopping', () => {
    async function draining(length: number, drainSeconds: number) {
      const server = await hostOnLoopback({ limits: { drainSeconds } });
      const waiting = await server.join();
      const token = drawToken();
      const playing = await server.join(
        undefined,
        { choice: { ...greeting().choice, length } },
        token,
      );
      playing.ask({ type: 'start' });
      await server.stepUntil(() => playing.roster.phase === 'match');
      void server.rooms.drain();
      await until(() => waiting.end === 'closing');
      return { ...server, playing, token };
    }

    it('close lobbies at once, and let a match show its result', async () => {
      const { join, playing, url, rooms, step, stepUntil } = await draining(1, 300);
      expect(await refusalOf(join())).to.equal('closing');
      expect((await fetch(`${url}health`)).status).to.equal(503);
      await stepUntil(() => playing.roster.phase === 'results');
      expect(rooms.health().rooms).to.equal(1);
      step(1000);
      await rooms.closed;
      await until(() => playing.end === 'closing');
    });

    it('take a player back into a match, which ends when its time is up', async () => {
      const { join, playing, token, rooms, step } = await draining(60, 5);
      const back = await join(playing.code, {}, token);
      step(499);
      expect(rooms.health().rooms).to.equal(1);
      step(1);
      await until(() => back.end === 'closing');
    });
  });
});

describe('A code', () => {
  it('goes to only one of those who draw it at once', async () => {
    const presence = new LocalPresence();
    const claims = [1, 2, 3].map(() => new Codes(presence, 60, () => 'CDFGH').claim());
    expect(await Promise.all(claims)).to.have.members(['CDFGH', undefined, undefined]);
    presence.del('code:CDFGH');
  });
});

describe("The rooms' clock", () => {
  it('makes good a hitch, says how far behind it is, and skips a long sleep', () => {
    let [now, ticks] = [0, 0];
    const metronome = new Metronome(
      () => ticks++,
      () => now,
    );
    metronome.start();
    now = 1000;
    metronome.beat();
    expect(metronome.read()).to.deep.equal({ behindMs: 890, worstBehindMs: 990, skippedMs: 0 });
    for (let beats = 0; beats < 20; beats++) metronome.beat();
    expect([ticks, metronome.read().behindMs]).to.deep.equal([100, 0]);
    now += 60_010;
    metronome.beat();
    expect([ticks, metronome.read().skippedMs]).to.deep.equal([101, 60_000]);
    metronome.stop();
  });
});
