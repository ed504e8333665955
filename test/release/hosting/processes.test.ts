import { expect } from 'chai';
import { Redis } from 'ioredis';
import { spawnSync } from 'node:child_process';
import { drawToken } from '../../../src/io/rooms/tab-token';
import { ROOT } from '../../browser/support/site';
import { greeting, Player, post, refusalOf, until } from '../../server/hosting/players';
import { Deployment, hasExited } from './deployment';

describe('The hosting that the manual describes', () => {
  let site: Deployment;
  const join = (code?: string, changes = {}, token?: string) =>
    Player.join({ serverUrl: site.url, token }, code, changes);
  const healthOf = async (at: number) => (await fetch(`${site.games[at].url}health`)).json();

  // The certificate is the test's own, and Node 20 cannot be given one to trust while it runs.
  before(() => (process.env.NODE_TLS_REJECT_UNAUTHORIZED = '0'));
  after(() => delete process.env.NODE_TLS_REJECT_UNAUTHORIZED);
  beforeEach(() => (site = new Deployment()));
  afterEach(() => {
    Player.dismissAll();
    return site.stop();
  });

  async function playsOn(player: Player) {
    const ticks = player.relayedTicks;
    await until(() => player.relayedTicks > ticks + 20);
    expect(player.end).to.be.undefined;
  }

  /** Opens rooms until one is on the process that is wanted. */
  async function roomOn(at: number, changes = {}) {
    for (let tries = 0; tries < 4; tries++) {
      const { rooms } = await healthOf(at);
      const host = await join(undefined, changes);
      if ((await healthOf(at)).rooms > rooms) return host;
    }
    throw new Error(`nginx gave process ${at} no room.`);
  }

  async function inRedis<Result>(ask: (redis: Redis) => Promise<Result>) {
    const redis = new Redis(site.redisUrl);
    return ask(redis).finally(() => redis.disconnect());
  }

  it('plays a match on one process behind TLS, and closes it on Ctrl+C', async () => {
    await site.start('one');
    expect(await (await fetch(site.url)).text()).to.contain(`${site.url}preview.jpg`);
    expect((await fetch(`${site.url}preview.jpg`)).headers.get('content-type')).to.equal(
      'image/jpeg',
    );
    const host = await join();
    const friend = await join(host.code);
    host.ask({ type: 'start' });
    await until(() => friend.roster.phase === 'match');
    await playsOn(friend);
    expect(await (await fetch(`${site.url}health`)).json()).to.deep.equal({ rooms: 1, players: 2 });

    const guesses = [];
    for (let at = 0; at < 31; at++) {
      guesses.push(
        await post(site.url, 'AAAAA', greeting(), { 'x-forwarded-for': `192.0.2.${at}` }),
      );
    }
    expect(guesses.at(-1).end, 'a client that claims other addresses').to.equal('busy');

    site.games[0].process.kill('SIGINT');
    await until(() => friend.end === 'closing' && hasExited(site.games[0].process));
    expect(site.complaints).to.equal('');
  });

  it('joins every room through every process, and stores nothing about players', async () => {
    await site.start('several');
    for (let count = 0; count < 10; count++) {
      const { code } = await join();
      // nginx takes the processes in turn, so these ask both.
      const token = drawToken();
      const first = await join(code, {}, token);
      expect((await join(code, {}, token)).roster.you).to.equal(first.roster.you);
    }
    expect([(await healthOf(0)).rooms, (await healthOf(1)).rooms].sort()).to.deep.equal([5, 5]);
    const stored = await inRedis(async (redis) =>
      Promise.all((await redis.keys('*')).map((key) => redis.hgetall(key))),
    );
    expect(JSON.stringify(stored))
      .to.contain(Player.all[0].code)
      .and.not.to.match(/Ada|token/);
    expect(site.complaints).to.equal('');
  });

  it('loses only the rooms of a process that is killed, and lists them no more', async () => {
    await site.start('several');
    const [doomed, spared] = [await roomOn(0), await roomOn(1)];
    site.games[0].process.kill('SIGKILL');
    await until(() => doomed.end);
    expect([doomed.end, await refusalOf(join(doomed.code))]).to.deep.equal(['ended', 'ended']);
    await until(async () => !(await inRedis((redis) => redis.hexists('roomcaches', doomed.code))));
    expect(await inRedis((redis) => redis.hkeys('roomcaches')))
      .to.include(spared.code)
      .and.not.to.include(doomed.code);
    expect(await inRedis((redis) => redis.ttl(`code:${doomed.code}`))).to.be.within(1, 3600);
    await playsOn(spared);
    await playsOn(await join(spared.code));
    await playsOn(await join());
    expect(spared.links).to.be.empty;
  });

  it('on SIGTERM closes lobbies, lets a match go on, and opens rooms elsewhere', async () => {
    await site.start('several');
    const waiting = await roomOn(0);
    const playing = await roomOn(0, { choice: { ...greeting().choice, length: 100 } });
    playing.ask({ type: 'start' });
    await until(() => playing.roster.phase === 'match');
    const { process: stopping } = site.games[0];
    stopping.kill('SIGTERM');
    await until(() => waiting.end === 'closing');
    await playsOn(playing);
    for (const newcomer of [await join(), await join()]) await playsOn(newcomer);
    await until(async () => (await healthOf(0)).rooms === 1);

    playing.ask({ type: 'lobby' });
    await until(() => playing.end === 'closing' && hasExited(stopping));
    expect([stopping.exitCode, site.complaints]).to.deep.equal([0, '']);
    expect(await inRedis((redis) => redis.hkeys('roomcaches'))).not.to.include(playing.code);
  });

  it('plays on while Redis is away, and lists its rooms again when it is back', async () => {
    await site.start('several');
    const host = await roomOn(0);
    const leaver = await join(host.code);
    site.redis.kill('SIGKILL');
    await until(async () => (await fetch(`${site.games[0].url}health`)).status === 503);
    expect(await refusalOf(join())).to.equal('unreachable');
    leaver.link.leave();
    await playsOn(host);
    await site.startRedis();
    await until(async () => (await fetch(`${site.games[1].url}health`)).ok);
    await until(() => inRedis((redis) => redis.hexists('roomcaches', host.code)));
    await playsOn(await join(host.code));
    await playsOn(await join(host.code));
    expect(site.games.filter((game) => hasExited(game.process))).to.be.empty;
  });

  it('says in one line that Redis is not there, without its password', async () => {
    await site.start('several');
    site.redis.kill('SIGKILL');
    await until(() => hasExited(site.redis));
    const flags = [
      '--redis',
      site.redisUrl.replace('//', '//:secret@'),
      '--public-address',
      'a.test:1',
    ];
    const args = ['build/cli.js', '--local', '--port', '0', ...flags];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
    expect(status).to.equal(1);
    expect(stderr).to.match(/^canyon-bumpers: Redis at 127\.0\.0\.1:\d+ .*ECONNREFUSED.*\n$/);
  });
});
