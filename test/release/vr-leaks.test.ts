import { expect } from 'chai';
import { DUEL, wear } from '../browser/vr/wearer';

describe('Entering and leaving VR', () => {
  for (const kind of ['webxr', 'sensors'] as const) {
    it(`leaks nothing over twenty visits by ${kind}`, async () => {
      const player = await wear(kind, { query: DUEL, sound: true });
      async function visit() {
        await player.enterVr();
        await player.page.keyboard.press('Escape');
        await player.untilScreen('paused');
        // Or else the end of this visit's fullscreen could end the next visit.
        await player.until(() => document.fullscreenElement === null);
        await player.frames(2);
        // Babylon takes a removed observer off its list in a later task.
        await player.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
        return player.page.evaluate(() => canyonBumpers.resources());
      }
      const first = await visit();
      for (let count = 2; count < 20; count++) await visit();
      expect(await visit()).to.deep.equal(first);
    });
  }
});
