import { expect } from 'chai';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openGame } from '../browser/support';
import { DUEL, turnBetween, wear, type Wearer } from '../browser/vr/wearer';
import { orientationOf } from '../control/input/phone-pose';

const DIST = process.env.CANYON_DIST ?? join(import.meta.dirname, '../../dist');
const VR_CODE = /\/(vr|webxr)\.[^/]*js$/;

describe('Chrome with a viewer', () => {
  let player: Wearer;
  let network: 'cut' | 'slow' | 'good' = 'cut';
  const heldUp: (() => void)[] = [];

  before(async () => {
    const prepare = (page) =>
      page.route(VR_CODE, (route) => {
        if (network === 'slow') return void heldUp.push(() => route.continue());
        return network === 'cut' ? route.abort() : route.continue();
      });
    // IWER reads the context in each frame of its own, even a lost one.
    const expectedProblems = [/ERR_FAILED/, /null.*\n +at onDeviceFrame/];
    player = await wear('webxr', { query: DUEL, prepare, expectedProblems });
    await player.skipCountdown();
  });
  after(() => player.close());

  it('offers Retry with the network cut, and tells of a slow download', async () => {
    await player.tap('vr');
    await player.untilScreen('download-failed');
    network = 'slow';
    await player.tap('retry');
    await player.untilText('Loading VR');
    network = 'good';
    for (const letGo of heldUp) letGo();
    await player.until(() => 'ready' in canyonBumpers.gazeControls());
  });

  it('faces forward again when a headset recentres itself', async () => {
    await player.head({ yaw: 60 });
    await player.click();
    const forward = (await player.eye()).yaw;
    await player.page.evaluate(() => emulatedViewer.reset());
    await player.frames(4);
    expect(turnBetween(forward, (await player.eye()).yaw)).to.be.closeTo(0, 0.01);
  });

  it('leaves VR when the graphics are lost, and enters again once they are back', async () => {
    await player.page.evaluate(() => {
      window.loser = game.getContext('webgl2').getExtension('WEBGL_lose_context');
      window.loser.loseContext();
    });
    await player.until(() => !canyonBumpers.state().vr);
    const draws = await player.drawCalls();
    await player.page.evaluate(() => window.loser.restoreContext());
    await player.until((before) => instruments.drawCalls > before, draws);
    await player.enterVr();
    await player.viewer.exit();
  });

  it('falls back to the sensors when WebXR is offered and then fails', async () => {
    await player.viewer.refuseSessions('NotSupportedError');
    await player.devtools.send(
      'DeviceOrientation.setDeviceOrientationOverride',
      orientationOf({ pitch: -5 }, await player.page.evaluate(() => window.orientation)),
    );
    await player.enterVr();
    await player.tap({ x: 400, y: 20 });
    expect(await player.state()).to.include({ screen: 'playing', vr: true });
  });
});

describe('A phone', () => {
  it('has its touches cancelled, and gets new sound after an interruption', async () => {
    const prepare = (page) =>
      page.addInitScript(`window.contexts = [];
        window.AudioContext = class extends AudioContext {
          constructor() { super(); contexts.push(this); }
        };
        addEventListener('touchstart', (event) => (window.wasCancelled = event.defaultPrevented));`);
    const game = await openGame({ query: DUEL, rasterise: false, prepare });
    await game.page.evaluate(() => (contexts = contexts.filter(({ state }) => state !== 'closed')));
    await game.tap('forward');
    await game.tap('forward');
    expect(await game.page.evaluate(() => [wasCancelled, contexts.length])).to.eql([true, 1]);
    // Safari's state after a call, which `resume` may never leave.
    await game.page.evaluate(
      () => void Object.defineProperty(contexts[0], 'state', { value: 'interrupted' }),
    );
    await game.tap('forward');
    await game.until(() => contexts.length === 2 && contexts[1].state === 'running');
  });
});

describe('The built scripts, libraries and all', () => {
  it('have no syntax that stops Safari 16.0', () => {
    const scripts = readdirSync(DIST, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.js'),
    );
    const isTooNew = (name: string) =>
      /\(\?<[=!]|\bstatic\{/.test(readFileSync(join(DIST, name), 'utf8'));
    expect(scripts).not.to.be.empty;
    expect(scripts.filter(isTooNew)).to.eql([]);
  });
});
