import { expect } from 'chai';
import { LANDSCAPE, PORTRAIT } from '../browser/support';
import { DUEL, wear, type Wearer } from '../browser/vr/wearer';

const NO_WEBXR = 'delete Navigator.prototype.xr';
const NO_FULLSCREEN =
  'delete Element.prototype.requestFullscreen; delete Document.prototype.fullscreenEnabled';

async function expectRefusal(player: Wearer, words: RegExp) {
  await player.skipCountdown();
  await player.tap('vr');
  await player.until(
    (source) => canyonBumpers.texts().some((text) => new RegExp(source).test(text)),
    words.source,
  );
  expect(await player.state()).to.include({ vr: false, screen: 'paused' });
  await player.tap('continue');
  const thumb = await player.press('forward');
  expect((await player.advance(30)).cars[0].vz).to.be.above(3);
  await thumb.lift();
}

async function turnPhone({ page, until, frames }: Wearer, viewport: typeof PORTRAIT) {
  await page.setViewportSize(viewport);
  await until((width) => document.documentElement.clientWidth === width, viewport.width);
  await frames();
}

describe('Entering and leaving VR', () => {
  it("holds the match until the player is ready, runs it without the window's frames, and pauses on leaving", async () => {
    const player = await wear('webxr', { query: 'play=1&seed=1' });
    await player.skipCountdown();
    await player.enterVr();
    const { tick } = await player.state();
    await player.frames(10);
    expect(await player.state()).to.include({ screen: 'vr-ready', tick });

    await player.page.evaluate(
      () => void requestAnimationFrame(() => (window.windowFrameRan = true)),
    );
    await player.click();
    await player.until((from) => canyonBumpers.state().tick > from + 20, tick);
    expect(await player.page.evaluate(() => window.windowFrameRan)).to.be.undefined;

    await player.viewer.exit();
    const left = await player.state();
    expect(left).to.include({ screen: 'paused', vr: false });
    expect(left.tick).to.be.above(tick + 20);
  });

  it('puts the controls and the picture back as they were, even after the phone has turned', async () => {
    const player = await wear('webxr', { query: DUEL, viewport: PORTRAIT, scale: 2 });
    const canvasSize = () => player.page.evaluate(() => [game.width, game.height]);
    await player.skipCountdown();
    const before = { controls: await player.controls(), size: await canvasSize() };
    await player.enterVr();
    await turnPhone(player, LANDSCAPE);
    await player.viewer.exit();
    expect(await canvasSize()).to.deep.equal([...before.size].reverse());
    await turnPhone(player, PORTRAIT);
    await player.tap('resume');
    expect({ controls: await player.controls(), size: await canvasSize() }).to.deep.equal(before);
  });

  it('draws on at a new resolution, of no less than 640 pixels an eye, when the quality drops inside', async () => {
    const player = await wear('webxr', {
      query: 'clock=manual',
      viewport: { width: 1600, height: 720 },
    });
    await player.enterVr();
    await player.click();
    await player.click();
    for (const name of ['settings', 'settings-picture', 'quality-next']) await player.choose(name);
    const layers = await player.page.evaluate(() => emulatedViewer.layers);
    expect(layers.map(({ framebufferScaleFactor }) => framebufferScaleFactor)).to.eql([1, 0.8]);
    expect(
      layers.map(({ alpha }) => alpha),
      'Cardboard’s image has alpha',
    ).to.eql([true, true]);
    const draws = await player.drawCalls();
    await player.frames();
    expect(await player.drawCalls()).to.be.above(draws);
  });

  it('on an iPhone, keeps flat words and Cancel until the phone is sideways and upright', async () => {
    const prepare = (page) => page.addInitScript(NO_FULLSCREEN);
    const player = await wear('sensors', { query: DUEL, viewport: PORTRAIT, prepare });
    await player.tap('vr');
    await player.untilText('Turn it sideways');
    await player.untilText('Hide Toolbar');
    await player.frames(60);
    await player.click();
    expect(await player.state()).to.include({ screen: 'vr-ready', vr: true });
    await player.tap('exit-vr');
    expect(await player.state()).to.include({ screen: 'paused', vr: false });
  });

  it('keeps the screen awake inside, and lets it sleep after', async () => {
    const prepare = (page) =>
      page.addInitScript(`window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, { released: false, async release() { this.released = true; locks--; } });`);
    const player = await wear('sensors', { query: 'clock=manual', prepare });
    await player.enterVr();
    expect(await player.page.evaluate(() => window.locks)).to.equal(1);
    await player.until(() => document.fullscreenElement !== null);
    await player.page.evaluate(() => document.exitFullscreen());
    await player.until(() => !canyonBumpers.state().vr && window.locks === 0);
  });
});

describe('When VR cannot start, the flat game waits, paused', () => {
  it('saying so, if the browser refuses and there are no sensors; and a second try works', async () => {
    const player = await wear('webxr', { query: DUEL });
    await player.viewer.refuseSessions('SecurityError');
    await expectRefusal(player, /refused VR/);
    await player.viewer.allowSessions();
    await player.enterVr();
    expect((await player.texts()).join()).not.to.include('refused');
  });

  const faults = {
    'there are no sensors': [
      `addEventListener('deviceorientation', (event) => event.stopImmediatePropagation())`,
      /No motion sensors/,
    ],
    'the player denies the sensors': [
      `DeviceOrientationEvent.requestPermission = async () => 'denied'`,
      /Motion access was refused/,
    ],
    'the page is on plain http': [
      `Object.defineProperty(window, 'isSecureContext', { value: false })`,
      /https address/,
    ],
  } as const;
  for (const [fault, [script, words]] of Object.entries(faults)) {
    it(`saying what to do, if ${fault}`, async () => {
      const prepare = (page) => page.addInitScript(`${NO_WEBXR}; ${script}`);
      await expectRefusal(await wear('sensors', { query: DUEL, prepare }), words);
    });
  }
});
