import { expect } from 'chai';
import type { Page, Route } from 'playwright-core';
import { openGame, openPage, type PageOptions } from '../browser/support';

const ENTRY_SCRIPT = /assets\/main\.\w+\.js/;
const SMALLEST_PHONE = { width: 320, height: 568 };

const withEntryScript = (answer: (route: Route) => unknown, options: PageOptions = {}) =>
  openPage({
    rasterise: false,
    sound: false,
    prepare: (page) => page.route(ENTRY_SCRIPT, answer, { times: 1 }),
    ...options,
  });
const alertText = (page: Page) => page.getByRole('alert').innerText();

describe('The loading screen', () => {
  it('shows the logo and a progress bar with no help from the scripts', async () => {
    const { page } = await withEntryScript((route) => route.fulfill({ body: '' }));
    const logo = page.getByRole('img', { name: 'Canyon Bumpers' });
    expect(await logo.evaluate((image: HTMLImageElement) => image.naturalWidth)).to.be.above(0);
    expect(await page.getByRole('progressbar').isVisible()).to.be.true;
  });

  it('says that a script did not download, and a retry opens the game', async () => {
    const { page, until } = await withEntryScript((route) => route.abort(), {
      viewport: SMALLEST_PHONE,
      expectedProblems: [/ERR_FAILED/],
    });
    expect(await alertText(page)).to.contain('did not download');
    const retry = page.getByRole('button', { name: 'Try again' });
    const { y, height } = (await retry.boundingBox())!;
    expect(height).to.be.at.least(48);
    expect(y + height).to.be.below(SMALLEST_PHONE.height);
    await Promise.all([page.waitForEvent('load'), retry.tap()]);
    await until(() => 'canyonBumpers' in window);
    await page.locator('#loading').waitFor({ state: 'hidden' });
  });

  it("names the cause as plain text, in the browser's language, when a script breaks", async () => {
    const { page } = await withEntryScript(
      (route) => route.fulfill({ body: 'throw new Error("<b>too old</b>")' }),
      { context: { locale: 'zh-CN' }, expectedProblems: [/too old/] },
    );
    expect(await alertText(page)).to.match(/游戏无法启动：.*<b>too old<\/b>\s+重试/);
  });

  it('asks for JavaScript when it is off', async () => {
    const { page } = await openPage({ context: { javaScriptEnabled: false } });
    expect(await page.locator('noscript p').innerText()).to.contain('needs JavaScript');
    expect(await page.locator('noscript a').isVisible()).to.be.true;
    expect(await page.locator('#progress').isVisible()).to.be.false;
  });
});

describe('The page', () => {
  const fontsLoaded = (page: Page) =>
    page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`));

  it('fills the screen with the game, with no long-press menu or selection', async () => {
    const { page } = await openGame({ viewport: SMALLEST_PHONE, rasterise: false, sound: false });
    expect(await page.locator('#game').boundingBox()).to.eql({ x: 0, y: 0, ...SMALLEST_PHONE });
    const facts = await page.locator('#game').evaluate((canvas) => ({
      menu: canvas.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true })),
      touchAction: getComputedStyle(canvas).touchAction,
      userSelect: getComputedStyle(document.body).userSelect,
    }));
    expect(facts).to.deep.equal({ menu: false, touchAction: 'none', userSelect: 'none' });
    expect(await fontsLoaded(page), 'no Chinese font in English').to.have.lengthOf(1);
  });

  it('adds a Chinese font for the first screens, and then a whole one', async () => {
    const { page, until } = await openGame({ query: 'lang=zh', rasterise: false, sound: false });
    await until(() => document.fonts.size === 3);
    expect((await fontsLoaded(page)).join()).to.match(/^(.?Canyon Display.? loaded,?){3}$/);
  });
});
