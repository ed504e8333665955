import { expect } from 'chai';
import { ONLINE_BUDGETS } from '../../tools/bench/budgets';
import { openGame, PORTRAIT, type Game } from '../browser/support';
import { openPad, openWeighedPad } from '../browser/support/pad';
import { hostRooms } from '../browser/support/rooms-site';

const QUIET = { rasterise: false, sound: false };
const WITNESS = `window.buzzes = []; window.locks = 0;
  navigator.vibrate = (ms) => buzzes.push(ms);
  navigator.wakeLock.request = async () => (locks++, { released: false, async release() {} });`;
const AS_ON_PLAIN_HTTP = 'delete Navigator.prototype.wakeLock';

const untilWords = (pad: Game, words: string) =>
  pad.until((text) => document.body.innerText.includes(text), words);

describe('Two pads and a big screen on the real server', function () {
  this.bail(true);
  let site: Awaited<ReturnType<typeof hostRooms>>;
  let screen: Game;
  let mei: Game;
  let bo: Game;
  let scanned: string;

  before(async () => {
    site = await hostRooms();
    const query = 'room=new&as=screen&mode=duel&bots=0&length=1&seed=1';
    screen = await openGame({ site, query, phone: false, ...QUIET });
    await screen.untilScreen('lobby');
    scanned = `room=${(await screen.state()).room.code}&at=0`;
  });
  after(async () => {
    try {
      await Promise.all([mei, bo, screen].map((page) => page?.close()));
    } finally {
      await site?.close();
    }
  });

  // Pages that a test opens are closed after it, so these two open beforehand.
  let download: Awaited<ReturnType<typeof openWeighedPad>>;
  before(async () => {
    download = await openWeighedPad({
      site,
      query: `${scanned}&name=Mei`,
      prepare: (page) => page.addInitScript(WITNESS),
    });
    mei = download.pad;
    bo = await openPad({
      site,
      query: `${scanned}&as=pad&name=Bo&lang=zh&steering=buttons`,
      viewport: PORTRAIT,
      prepare: (page) => page.addInitScript(AS_ON_PLAIN_HTTP),
    });
    await bo.locate('boost');
  });

  it('takes a phone from the QR code to a pad on a small download, with none of the game', async () => {
    const { files, kilobytes } = download;
    expect(kilobytes, JSON.stringify(files)).to.be.below(ONLINE_BUDGETS.padKilobytes);
    expect(files.filter(({ url }) => url.endsWith('.js'))).to.have.length(2);
    expect(await mei.page.evaluate(() => Object.keys(canyonBumpers))).to.eql(['state', 'controls']);
    await mei.until(() => canyonBumpers.state().room.players.length === 2);
    expect((await mei.state()).room).to.deep.include({ isHost: false, players: ['Mei', 'Bo'] });
  });

  it('keeps both phones awake, with a wake lock or without', async () => {
    await mei.until(() => locks > 0);
    await bo.until(() => document.querySelector('video')?.paused === false);
  });

  it('takes a typed name as text, and a car and paint', async () => {
    await bo.tap('outfit');
    await bo.page.fill('input', '<i>波</i>');
    for (const control of ['car-dart', 'paint-4', 'done']) await bo.tap(control);
    await untilWords(bo, '<i>波</i>');
    await screen.until(() => canyonBumpers.state().cars[1].body === 'dart');
    await screen.until((name) => canyonBumpers.state().cars[1].name === name, '<i>波</i>');
  });

  it('steers with one thumb while the other boosts, and moves no other car', async () => {
    await screen.until(() => canyonBumpers.state().cars.every(({ phase }) => phase === 'driving'));
    const [before] = (await screen.state()).cars;
    const { x, y } = await mei.locate('stick');
    const thumb = await mei.press({ x, y });
    await thumb.slideTo({ x: x + 60, y });
    const other = await mei.press('boost');
    await mei.until(() => !document.querySelector('.charged'));
    await other.lift();
    expect(await mei.page.locator('.field.pressed').count()).to.equal(1);
    await mei.cancelTouches();
    await screen.until((was) => {
      const [now] = canyonBumpers.state().cars;
      return now.x !== was.x || now.z !== was.z;
    }, before);
  });

  it('keeps a seat over a reload, plays to a result with a buzz, and starts a rematch', async () => {
    await screen.page.keyboard.press('KeyR');
    await screen.until(() => canyonBumpers.state().mode === 'duel');
    await mei.reload();
    await mei.tap('menu');
    await mei.tap('use-buttons');
    await mei.tap('done');
    const thumb = await mei.press('back');
    await screen.untilScreen('results');
    await thumb.lift();
    const { cars, room } = await screen.state();
    expect([cars.map(({ score }) => score), room.desyncs]).to.eql([[0, 1], 0]);
    await untilWords(bo, '你赢了');
    await mei.until(() => buzzes.length > 0);
    for (const pad of [mei, bo]) await pad.tap('rematch');
    await screen.until(() => canyonBumpers.state().cars.every(({ score }) => score === 0));
  });

  it('asks the same of a phone that has the game installed, which may play on its own screen', async () => {
    const phone = await openGame({ site, context: { serviceWorkers: 'allow' }, ...QUIET });
    await phone.until(() => navigator.serviceWorker.controller);
    await phone.page.goto(`${site.url}?${scanned}&name=Lu`);
    await phone.ready();
    await phone.page.click('[data-control=as-player]');
    await phone.page.waitForFunction(
      () => window.canyonBumpers?.state().room?.players.length === 3 && 'advance' in canyonBumpers,
    );
    expect(new URL(phone.page.url()).searchParams.has('at')).to.be.false;
  });
});
