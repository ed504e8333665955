import { expect } from 'chai';
import {
  BLOCK_STORAGE,
  openGame,
  openPage,
  SMALL_PHONE,
  type Game,
  type TestPage,
} from '../browser/support';

const alertOf = ({ page }: TestPage) => page.getByRole('alert').innerText();

const retry = ({ page }: TestPage) =>
  Promise.all([page.waitForEvent('load'), page.locator('#retry').tap()]);
const isOpen = () => 'canyonBumpers' in window;

/** As on a busy phone, where the sky comes back well after the rest. */
function slowDownDecoding() {
  const decode = createImageBitmap;
  window.createImageBitmap = (...values) => instruments.frames(10).then(() => decode(...values));
}

describe('A game that cannot open', () => {
  it('says so with no WebGL, and with only WebGL 1, and opens at a retry with WebGL 2', async () => {
    const opened = await openPage({
      rasterise: false,
      sound: false,
      prepare: (page) =>
        page.addInitScript(() => {
          const missing = [/webgl/, /webgl2/][sessionStorage.length];
          sessionStorage.setItem(`try ${sessionStorage.length}`, '');
          const { getContext } = HTMLCanvasElement.prototype;
          HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
            return missing?.test(kind) ? null : getContext.call(this, kind, ...options);
          };
        }),
    });
    for (const browser of ['no WebGL', 'WebGL 1']) {
      expect(await alertOf(opened), browser).to.contain('needs WebGL 2');
      await retry(opened);
    }
    await opened.until(isOpen);
  });

  it("names a model that did not download, in the player's language, and retries", async () => {
    const opened = await openPage({
      query: 'lang=zh',
      rasterise: false,
      sound: false,
      expectedProblems: [/classic\.\w+\.obj/],
      prepare: (page) =>
        page.route(/classic\.\w+\.obj/, (route) => route.fulfill({ status: 503 }), { times: 1 }),
    });
    expect(await alertOf(opened)).to.match(/classic\.obj.*503[^]*重试/);
    await retry(opened);
    await opened.until(isOpen);
  });
});

describe('A game whose late downloads fail', () => {
  it('plays on its small pictures, and reads the next arena with no worker', async () => {
    const late = /sky-p[xyz]|canyon-deck\.|art-reader/;
    const game = await openGame({
      query: 'screen=free-play&clock=manual',
      viewport: SMALL_PHONE,
      rasterise: false,
      sound: false,
      expectedProblems: [late],
      prepare: (page) => page.context().route(late, (route) => route.abort()),
    });
    while (!('arena-ice' in (await game.controls()))) await game.tap('next-page');
    await game.tap('arena-ice');
    await game.until(() => canyonBumpers.state().arena.id === 'ice');
    await game.tap('play');
    await game.skipCountdown();
    expect((await game.state()).arena.id).to.equal('ice');
    await game.close();
  });

  it('asks again for the full-size sky as the next match starts', async () => {
    const face = /sky-px/;
    const game = await openGame({
      query: 'screen=free-play&clock=manual',
      viewport: SMALL_PHONE,
      rasterise: false,
      sound: false,
      expectedProblems: [face],
      prepare: (page) => page.route(face, (route) => route.abort(), { times: 1 }),
    });
    const [response] = await Promise.all([game.page.waitForResponse(face), game.tap('play')]);
    expect(response.ok()).to.be.true;
    await game.close();
  });
});

describe('A game under way', () => {
  let game: Game;

  before(async () => {
    game = await openGame({
      query: 'play=1&seed=1&clock=manual',
      viewport: SMALL_PHONE,
      rasterise: false,
      sound: false,
      expectedProblems: [/out of memory/],
    });
  });
  after(() => game.close());

  it('waits out a lost WebGL context, and comes back to the same match and picture', async () => {
    const { tick, cars } = await game.advance(150);
    await game.frames();
    const before = await game.pictureOfNextFrame();

    const graphics = await game.page.evaluateHandle(() =>
      document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
    );
    await graphics.evaluate((extension) => extension.loseContext());
    await game.untilText('took the graphics away');
    await game.tap('resume');
    expect((await game.state()).screen, 'with nothing to see').to.equal('paused');

    await game.page.evaluate(slowDownDecoding);
    await graphics.evaluate((extension) => extension.restoreContext());
    await game.until(() => !canyonBumpers.texts().join().includes('graphics'));
    await game.tap('resume');
    expect(await game.state()).to.deep.include({ screen: 'countdown', tick, cars });
    expect((await game.pictureOfNextFrame()).differenceFrom(before)).to.be.below(2);
  });

  it('says so if a frame fails, sooner than freezing', async () => {
    await game.page.evaluate(() => {
      WebGL2RenderingContext.prototype.clear = () => {
        throw new Error('out of memory');
      };
    });
    expect(await alertOf(game)).to.match(/Something went wrong in the game.*\s+Try again/);
  });
});

describe('A game with storage blocked', () => {
  it('plays, and says that it cannot save', async () => {
    const game = await openGame({
      query: 'clock=manual',
      rasterise: false,
      sound: false,
      prepare: (page) => page.addInitScript(BLOCK_STORAGE),
    });
    await game.untilText('Cannot save');
    expect(await game.page.getByRole('status').innerText()).to.contain('Cannot save');
    for (const button of ['garage', 'car-next', 'done', 'play']) await game.tap(button);
    await game.skipCountdown();
    expect((await game.state()).cars[0].body).to.equal('dart');
  });
});
