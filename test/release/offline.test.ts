import { expect } from 'chai';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  DIST,
  hostSite,
  openGame,
  type Game,
  type PageOptions,
  type Site,
} from '../browser/support';
import { deriveNextRelease } from './next-release';

const ENTRY_SCRIPT = /assets\/main\.\w+\.js/;
const IN_A_MATCH = 'play=1&clock=manual';

const entryOf = (folder: string) =>
  ENTRY_SCRIPT.exec(readFileSync(join(folder, 'index.html'), 'utf8'))![0];
const assetsOf = (folder: string) =>
  readdirSync(join(folder, 'assets'))
    .filter((name) => !name.endsWith('.br') && !name.startsWith('rooms-'))
    .map((name) => `assets/${name}`);
const runningEntry = async ({ page }: Game) => ENTRY_SCRIPT.exec(await page.content())![0];

/** Those of `paths` that the page cannot get. */
const unavailable = ({ page }: Game, paths: string[]) =>
  page.evaluate(async (list) => {
    // A response left unread keeps the old worker busy, and so holds an update back.
    const read = (response: Response) => response.blob().then(() => response.ok);
    const found = await Promise.all(list.map((path) => fetch(path).then(read, () => false)));
    return list.filter((_, index) => !found[index]);
  }, paths);

/** Looks for a release as the browser does, and tells how its installation ended. */
const lookForRelease = ({ page }: Game) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === 'installing') {
      await new Promise((changed) => worker.addEventListener('statechange', changed));
    }
    return worker.state;
  });

/** Runs in the page. A closed tab leaves the worker's list a moment later. */
async function isOnlyTab() {
  const { waiting } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage('am-i-alone', [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

describe('The game as an app', () => {
  let scratch: string;
  let next: string;
  let site: Site;

  before(() => {
    scratch = mkdtempSync(join(tmpdir(), 'bumpers-'));
    next = join(scratch, 'next');
    deriveNextRelease(next);
  });
  after(() => rmSync(scratch, { recursive: true }));
  beforeEach(async () => (site = await hostSite()));
  afterEach(() => site.close());

  async function visit(options: PageOptions = {}) {
    const context = { serviceWorkers: 'allow' } as const;
    const game = await openGame({ site, context, rasterise: false, ...options });
    await game.until(() => navigator.serviceWorker.controller !== null);
    return game;
  }

  async function afterReload(game: Game, cause: () => Promise<unknown>) {
    await Promise.all([game.page.waitForEvent('load'), cause()]);
    await game.ready();
  }

  it('can be installed, and starts storing itself only once it is playable', async () => {
    const game = await visit({
      prepare: (page) =>
        page.addInitScript(() => {
          const { register } = navigator.serviceWorker;
          navigator.serviceWorker.register = function (...request) {
            window.wasPlayable = 'canyonBumpers' in window;
            return register.apply(this, request);
          };
        }),
    });
    expect(await game.page.evaluate(() => window.wasPlayable)).to.be.true;

    const { errors, data } = await game.devtools.send('Page.getAppManifest');
    const { display, icons } = JSON.parse(data!);
    expect({ errors, display }).to.deep.equal({ errors: [], display: 'fullscreen' });
    expect(icons.map(({ purpose }) => purpose)).to.include('maskable');
    const iconPaths = icons.map(({ src }) => src);
    expect(await unavailable(game, iconPaths)).to.be.empty;
  });

  it('plays offline after one visit, with any query, VR included', async () => {
    const game = await visit({ cardboard: true });
    site.close();
    await game.devtools.send('Network.clearBrowserCache');
    expect(await unavailable(game, assetsOf(DIST)), 'in the first tab').to.be.empty;

    await game.page.goto(`${site.url}?${IN_A_MATCH}&arena=ice&lang=zh&from=a-friend`);
    await game.ready();
    await game.skipCountdown();
    const { tick } = await game.state();
    expect((await game.advance(50)).tick).to.equal(tick + 50);
    await game.enterVr();
  });

  it('lets a match finish on the old release, then moves wholly to the new', async () => {
    const game = await visit({ query: IN_A_MATCH });
    await game.skipCountdown();
    const { tick } = await game.advance(50);

    site.publish(next);
    expect(await lookForRelease(game)).to.equal('installed');
    expect(await unavailable(game, assetsOf(DIST)), 'old files').to.be.empty;
    expect(await game.state()).to.include({ screen: 'playing', tick });

    await game.tap('pause');
    const { x, y } = await game.locate('menu');
    await afterReload(game, () => game.page.touchscreen.tap(x, y));
    expect(await runningEntry(game)).to.equal(entryOf(next));
    expect(await game.state()).to.include({ screen: 'title' });
    site.close();
    expect(await unavailable(game, assetsOf(next)), 'new files').to.be.empty;
    const keepsOldEntry = (path: string) => caches.match(path).then(Boolean);
    expect(await game.page.evaluate(keepsOldEntry, entryOf(DIST))).to.be.false;
  });

  it('holds an update back while another tab is in a match', async () => {
    const title = await visit();
    const match = await visit({ profile: title.page.context(), query: IN_A_MATCH });
    site.publish(next);
    expect(await lookForRelease(title)).to.equal('installed');
    expect(await unavailable(match, assetsOf(DIST))).to.be.empty;
    expect(await runningEntry(title)).to.equal(entryOf(DIST));

    await match.close();
    await title.until(isOnlyTab);
    await afterReload(title, () => title.setHidden(false));
    expect(await runningEntry(title)).to.equal(entryOf(next));
  });

  it('stays on the old release while the new one is only partly published', async () => {
    const game = await visit();
    const spoilers = {
      'a missing script': (folder: string) => rmSync(join(folder, entryOf(next))),
      'the old page': (folder: string) =>
        cpSync(join(DIST, 'index.html'), join(folder, 'index.html')),
    };
    for (const [fault, spoil] of Object.entries(spoilers)) {
      const folder = join(scratch, fault);
      cpSync(next, folder, { recursive: true });
      spoil(folder);
      site.publish(folder);
      expect(await lookForRelease(game), fault).to.equal('redundant');
    }
    expect(await unavailable(game, assetsOf(DIST))).to.be.empty;

    site.publish(next);
    await afterReload(game, () => game.setHidden(false));
    expect(await runningEntry(game)).to.equal(entryOf(next));
  });
});
