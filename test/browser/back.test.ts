import { expect } from 'chai';
import { openGame } from './support';

describe("The browser's Back", () => {
  it('closes the top screen, pauses a match, and leaves only from the title', async () => {
    const game = await openGame({ query: 'clock=manual&lang=zh', rasterise: false, sound: false });
    const { page } = game;
    const isAway = (wanted: boolean) =>
      game.until((away) => (history.state !== null) === away, wanted);
    async function back(to: string) {
      await isAway(true);
      await page.evaluate(() => history.back());
      await game.untilScreen(to);
      await game.frames();
    }

    for (const name of ['settings', 'language-next', 'settings-sound']) await game.tap(name);
    await back('settings');
    await back('title');
    await isAway(false);
    expect(page.url(), 'once a language is picked').not.to.contain('lang=');

    await game.tap('play');
    await game.skipCountdown();
    for (const screen of ['paused', 'playing', 'paused']) await back(screen);
    await game.tap('menu');
    await isAway(false);
    await page.goBack();
    expect(page.url()).to.equal('about:blank');
  });
});
