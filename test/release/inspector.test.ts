import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'chai';
import { DIST, openGame, ROOT, type Game } from '../browser/support';

const DEBUG_BUILD = join(ROOT, '.cache/pages/test-debug');

async function buildForDebugging() {
  const { default: webpack } = await import('webpack');
  const { default: configure } = await import('../../webpack.config.js');
  const config = await configure({ debug: true, out: DEBUG_BUILD });
  // Source maps and the cache would take most of the time, and the inspector needs neither.
  const stats = await promisify(webpack)({ ...config, devtool: false, cache: false });
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
}

function scriptsWith(folder: string, words: string) {
  const assets = join(folder, 'assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  return scripts.filter((name) => readFileSync(join(assets, name)).includes(words));
}

describe('The inspector', () => {
  let game: Game;

  before(async function () {
    this.timeout(600_000);
    await buildForDebugging();
    game = await openGame({
      folder: DEBUG_BUILD,
      query: 'play=1&bots=0&clock=manual',
      viewport: { width: 1280, height: 900 },
      phone: false,
      rasterise: false,
    });
    await game.page.getByRole('treeitem', { name: 'Nodes' }).press('ArrowRight');
  });
  after(() => game.close());

  it('lists the nodes by names that say what they are', async () => {
    await game.page.getByRole('treeitem', { name: 'tuning' }).waitFor();
    const names = await game.page.locator('[role=treeitem][aria-level="3"]').allInnerTexts();
    for (const thing of ['camera', 'sky', 'deck', 'smoke']) expect(names.join()).to.contain(thing);
    for (const name of names)
      expect(name)
        .to.match(/^[a-z]{3}/)
        .and.not.match(/mesh|node|\d/i);
  });

  it('changes the tuning table while the game is played beside it', async () => {
    const { page } = game;
    await page.getByRole('treeitem', { name: 'tuning' }).click();
    await page.getByRole('searchbox').last().fill('topSpeed');
    await page.getByText('topSpeed', { exact: true }).waitFor();
    await page.getByRole('textbox').first().fill('3');
    await page.keyboard.press('Enter');

    await game.skipCountdown();
    const { x, y } = await game.locate('forward');
    await page.locator('#game').hover({ position: { x, y } });
    await page.mouse.down();
    const [{ vx, vz }] = (await game.advance(150)).cars;
    expect(Math.hypot(vx, vz)).to.be.closeTo(3, 0.3);
  });

  it('is no part of the released game', () => {
    for (const words of ['babylon-inspector-container', 'Scene Explorer']) {
      expect(scriptsWith(DEBUG_BUILD, words), words).not.to.be.empty;
      expect(scriptsWith(DIST, words), words).to.be.empty;
    }
  });
});
