import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openSite, type OpenSite } from '../../../src/server/open-site';
import { BLOCK_STORAGE, DIST, hostSite, openGame, ROOT, type Game } from '../../browser/support';
import { openPad } from '../../browser/support/pad';
import { Player, until } from '../../server/hosting/players';
import { deriveNextRelease } from '../next-release';

// From a block reserved for documentation. It is only ever named: the site listens on loopback.
const LAN_ADDRESS = '192.0.2.7';
const QUIET = { rasterise: false, sound: false };
const MOST_EXTRA_BYTES = 70_000;
const AS_ON_PLAIN_HTTP = `if (location.protocol === 'http:') {
  Object.defineProperty(window, 'isSecureContext', { value: false });
  delete Crypto.prototype.randomUUID;
  delete Navigator.prototype.xr;
}`;
const NO_SESSION_STORAGE = `Object.defineProperty(window, 'sessionStorage', {
  get() { throw new DOMException('Denied', 'SecurityError'); },
})`;

const entryIn = (html: string) => /assets\/main\.\w+\.js/.exec(html)![0];

async function roomOf(game: Game) {
  await game.untilScreen('lobby');
  return (await game.state()).room!;
}

describe("The rooms' own files", () => {
  const names = readdirSync(join(DIST, 'assets'));

  it('are small, and stay off the device', () => {
    const packed = names.filter((name) => /^rooms-.*\.br$/.test(name));
    const bytes = packed.reduce((sum, name) => sum + statSync(join(DIST, 'assets', name)).size, 0);
    expect(bytes).to.be.within(1, MOST_EXTRA_BYTES);
    expect(readFileSync(join(DIST, 'service-worker.js'), 'utf8')).not.to.match(
      /rooms-|preview\.jpg/,
    );
  });
});

describe('A page and its room server', () => {
  let scratch: string;
  let served: string;
  let own: OpenSite;
  let url: string;
  const servers: Server[] = [];

  before(() => (scratch = mkdtempSync(join(tmpdir(), 'bumpers-'))));
  // Only now, since a page that is still open counts a failed request as a fault.
  after(() => {
    for (const server of servers) server.close().closeAllConnections();
    rmSync(scratch, { recursive: true });
  });
  beforeEach(async () => {
    served = mkdtempSync(join(scratch, 'served-'));
    cpSync(DIST, served, { recursive: true });
    const network = { host: '127.0.0.1', addresses: [LAN_ADDRESS] };
    own = await openSite(served, { port: 0, proxies: 0, rooms: {} }, network);
    url = `http://127.0.0.1:${own.port}/`;
    servers.push(...own.servers);
  });
  afterEach(async () => {
    Player.dismissAll();
    await own.rooms!.close();
  });

  it('keep a seat through a reload, and on the way from plain http to https', async () => {
    const secureUrl = `https://127.0.0.1:${own.securePort}`;
    const game = await openGame({
      ...QUIET,
      site: { url },
      query: 'room=new&name=Mei',
      context: { ignoreHTTPSErrors: true },
      prepare: (page) => page.addInitScript(AS_ON_PLAIN_HTTP),
      expectedProblems: [new RegExp(`outside request: ${secureUrl}`)],
    });
    const { code } = await roomOf(game);
    await Player.join({ serverUrl: url }, code);
    const seated = { code, isHost: true, players: ['Mei', 'Ada'] };
    await game.reload();
    expect(await roomOf(game)).to.deep.include(seated);

    await game.tap('vr');
    expect(await game.page.textContent('dialog')).to.contain(secureUrl);
    await Promise.all([game.page.waitForEvent('load'), game.page.tap('dialog [value=accept]')]);
    await game.ready();
    expect(await roomOf(game)).to.deep.include(seated);
    expect(game.page.url()).to.equal(`${secureUrl}/?room=${code}&name=Mei`);
  });

  it('update an old release that the device keeps, once, and then join', async () => {
    const game = await openGame({
      ...QUIET,
      site: { url },
      context: { serviceWorkers: 'allow' },
      expectedProblems: [/rooms-(link|client)/],
    });
    await game.until(() => navigator.serviceWorker.controller !== null);
    await game.page.goto('about:blank');
    rmSync(served, { recursive: true });
    deriveNextRelease(served);
    const host = await Player.join({ serverUrl: url });
    const pages: string[] = [];
    game.page.on('response', async (response) => {
      if (response.request().isNavigationRequest()) pages.push(entryIn(await response.text()));
    });

    await game.page.goto(`${url}?room=${host.code}&name=Mei`);
    await until(() => host.roster.members.length === 2, 120_000);
    await until(() => pages.length >= 2);
    const entries = [DIST, served].map((folder) =>
      entryIn(readFileSync(join(folder, 'index.html'), 'utf8')),
    );
    expect(pages).to.deep.equal(entries);
  });

  it('are not needed by a static copy, which says how to host', async () => {
    const game = await openGame({ ...QUIET, query: 'room=new&name=Mei' });
    await game.untilText('no room server');
    game.assertClean();
  });

  it('may be on two origins, if the build names the server, and with storage blocked', async () => {
    const out = join(scratch, 'static');
    const args = ['node_modules/webpack/bin/webpack.js', '--env', 'quick', '--env', `out=${out}`];
    const env = { ...process.env, CANYON_ROOMS: url };
    expect(spawnSync(process.execPath, args, { cwd: ROOT, env }).status).to.equal(0);
    expect(readFileSync(join(out, 'index.html'), 'utf8')).to.contain(`${url}preview.jpg`);
    const game = await openGame({
      ...QUIET,
      site: await hostSite(out),
      query: 'room=new&name=Mei',
      prepare: (page) => page.addInitScript(NO_SESSION_STORAGE),
      expectedProblems: [new RegExp(`outside request: ${url}rooms/`)],
    });
    const { code, players } = await roomOf(game);
    expect(players).to.deep.equal(['Mei']);

    const pad = await openPad({
      site: game,
      query: `room=${code}&at=0&name=Bo`,
      prepare: (page) => page.addInitScript(BLOCK_STORAGE),
      expectedProblems: [new RegExp(`outside request: ${url}rooms/`)],
    });
    await pad.tap('as-pad');
    await game.until(() => canyonBumpers.state().room.players.includes('Bo'));
  });
});
