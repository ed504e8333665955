import { expect } from 'chai';
import { turnBetween } from '../../src/model/arithmetic';
import { LANDSCAPE, openGame, PORTRAIT, type Game } from './support';

type State = Awaited<ReturnType<Game['state']>>;

const PRACTICE = 'play=1&bots=0&seed=1&clock=manual';
const MIDDLE = { x: LANDSCAPE.width / 2, y: LANDSCAPE.height / 2 };
const from = ({ x, y }: typeof MIDDLE, across: number, down: number) => ({
  x: x + across,
  y: y + down,
});

const speedOf = ({ cars: [{ vx, vz, heading }] }: State) =>
  vx * Math.sin(heading) + vz * Math.cos(heading);
const turnOf = (before: State, after: State) =>
  turnBetween(before.cars[0].heading, after.cars[0].heading);

/** How the camera moves during `gesture`: `zoom` is a ratio of distances. */
async function cameraMove(game: Game, gesture: () => Promise<unknown>) {
  await game.frames();
  const before = (await game.state()).camera;
  await gesture();
  await game.frames();
  const after = (await game.state()).camera;
  return { zoom: after.distance / before.distance, orbit: after.azimuth - before.azimuth };
}

describe('Driving by touch', () => {
  let game: Game;
  let start: State;

  before(async () => (game = await openGame({ query: PRACTICE, rasterise: false, sound: false })));
  after(() => game.close());
  beforeEach(async () => {
    await game.tap('restart');
    await game.skipCountdown();
    start = await game.state();
  });

  async function holding(pedal: string, ticks = 25) {
    const thumb = await game.press(pedal);
    const state = await game.advance(ticks);
    await thumb.lift();
    return state;
  }

  it('turns at rest with left and right, and drives with forward, back and boost', async () => {
    const left = await holding('left');
    expect(turnOf(start, left)).to.be.below(-0.2);
    expect(turnOf(left, await holding('right', 40))).to.be.above(0.2);
    const forward = speedOf(await holding('forward'));
    expect(forward).to.be.above(4);
    expect(speedOf(await game.advance(50))).to.be.below(forward / 4);
    expect(speedOf(await holding('back'))).to.be.below(-2);
    await game.tap('boost');
    expect(speedOf(await game.advance(25))).to.be.above(1.3 * forward);
  });

  it('follows two thumbs, one sliding from left to right, until the system takes them', async () => {
    await game.press('forward');
    const thumb = await game.press('left');
    const turned = await game.advance(20);
    expect(turnOf(start, turned)).to.be.below(-0.2);
    await thumb.slideTo('right');
    expect(turnOf(turned, await game.advance(40))).to.be.above(0.2);
    await thumb.slideTo('pause');
    await thumb.lift();
    const driving = await game.advance(20);
    expect([driving.screen, speedOf(driving) > 8]).to.deep.equal(['playing', true]);
    await game.cancelTouches();
    expect(speedOf(await game.advance(50))).to.be.below(3);
  });

  it('moves the camera in, out and round by swipes, while a thumb drives', async () => {
    const swipe = (across: number, down: number) =>
      cameraMove(game, () => game.swipe(MIDDLE, from(MIDDLE, across, down)));
    const thumb = await game.press('forward');
    expect((await swipe(0, -90)).zoom).to.be.below(0.9);
    expect((await swipe(0, 90)).zoom).to.be.above(1.1);
    const [right, left] = [await swipe(120, 0), await swipe(-120, 0)];
    expect(right.orbit).to.be.above(0.3).and.closeTo(-left.orbit, 0.01);
    expect(speedOf(await game.advance(30))).to.be.above(4);
    await thumb.lift();
  });

  it('takes a swipe back at a tap on the camera, then goes behind the car, out, and home', async () => {
    await game.swipe(MIDDLE, from(MIDDLE, 120, 0));
    expect((await cameraMove(game, () => game.tap('camera'))).orbit).to.be.below(-0.3);
    expect((await cameraMove(game, () => game.tap('camera'))).zoom).to.be.below(0.7);
    expect((await cameraMove(game, () => game.tap('camera'))).zoom).to.be.above(1.4);
    expect((await cameraMove(game, () => game.tap('camera'))).zoom).to.be.below(0.9);
  });

  it('draws the yellow point of the marker where `project` says, from any side', async () => {
    await game.swipe(MIDDLE, from(MIDDLE, 150, -40));
    await holding('right', 30);
    await game.advance(20);
    const picture = await game.pictureOfNextFrame();
    const [tip, beyond] = await game.page.evaluate(() => {
      const [{ x, z, heading }] = canyonBumpers.state().cars;
      return [2.1, 3.8].map((metres) =>
        canyonBumpers.project(x + metres * Math.sin(heading), 0, z + metres * Math.cos(heading)),
      );
    });
    const yellowness = ({ x, y }: typeof tip) => picture.at(x, y)[0] - picture.at(x, y)[2];
    expect(yellowness(tip)).to.be.above(200);
    expect(yellowness(beyond)).to.be.below(150);
  });

  it('pauses when the tab is hidden, and lets go of the pedals', async () => {
    await game.press('forward');
    await game.setHidden(true);
    await game.setHidden(false);
    expect(await game.advance(30)).to.include({ screen: 'paused', tick: start.tick });
    await game.tap('resume');
    const resumed = await game.advance(30);
    expect([resumed.tick, speedOf(resumed)]).to.deep.equal([start.tick + 30, 0]);
    await game.cancelTouches();
  });

  it('paints the pedals in their new place when only the height grows, as a toolbar hides', async () => {
    for (const height of [PORTRAIT.height - 200, PORTRAIT.height]) {
      await game.page.setViewportSize({ ...PORTRAIT, height });
      await game.until((least) => canyonBumpers.controls().left.y > least, height - 200);
      await game.frames();
    }
    const opacity = await game.page.evaluate(
      ({ x, y }) => {
        const canvas = document.querySelector<HTMLCanvasElement>('#screen');
        const ratio = canvas.width / innerWidth;
        return canvas.getContext('2d').getImageData(x * ratio, y * ratio, 1, 1).data[3];
      },
      await game.locate('left'),
    );
    await game.page.setViewportSize(LANDSCAPE);
    await game.until((bottom) => canyonBumpers.controls().left.y < bottom, LANDSCAPE.height);
    expect(opacity).to.be.above(0);
  });

  it('keeps the match when the phone turns, with controls that work either way up', async () => {
    const sideways = await game.controls();
    const { tick, cars } = await holding('left');
    await game.page.setViewportSize(PORTRAIT);
    await game.until((top) => canyonBumpers.controls().forward.y > top, LANDSCAPE.height);
    expect(await game.state()).to.deep.include({ screen: 'playing', tick, cars });
    expect(speedOf(await holding('forward'))).to.be.above(4);

    await game.page.setViewportSize(LANDSCAPE);
    await game.until((top) => canyonBumpers.controls().forward.y < top, LANDSCAPE.height);
    await game.frames();
    expect(await game.controls()).to.deep.equal(sideways);
  });

  it('goes where a thumb points on the screen, from any side, and stops when it lifts', async () => {
    const choose = async (steering: string) => {
      for (const name of ['pause', steering, 'resume']) {
        if (name in (await game.controls())) await game.tap(name);
      }
    };
    await choose('use-stick');
    await game.swipe(from(MIDDLE, 100, 0), from(MIDDLE, 220, 0));
    const landing = await game.locate('stick');
    const thumb = await game.press(landing);
    await thumb.slideTo(from(landing, -50, -50));
    for (let step = 0; step < 4; step++) await game.advance(20).then(() => game.frames());
    const way = await game.page.evaluate(() => {
      const [{ x, z, vx, vz }] = canyonBumpers.state().cars;
      const [here, there] = [0, 0.1].map((t) => canyonBumpers.project(x + t * vx, 0, z + t * vz));
      return Math.atan2(there.x - here.x, here.y - there.y);
    });
    expect(way).to.be.closeTo(-Math.PI / 4, 0.2);
    await thumb.lift();
    expect(Math.abs(speedOf(await game.advance(40)))).to.be.below(0.5);
    await choose('use-buttons');
    expect(await game.controls()).to.include.keys('forward');
  });
});

describe('Driving at a desk', () => {
  let game: Game;

  before(
    async () =>
      (game = await openGame({ query: PRACTICE, phone: false, rasterise: false, sound: false })),
  );
  after(() => game.close());
  beforeEach(async () => {
    await game.page.keyboard.press('r');
    await game.skipCountdown();
  });

  it('goes by the keys, which let go when the window loses the focus', async () => {
    const { keyboard } = game.page;
    const start = await game.state();
    // What an AZERTY keyboard sends for the key where W is.
    await game.devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
    await keyboard.down('ArrowRight');
    const driving = await game.advance(25);
    expect([speedOf(driving) > 4, turnOf(start, driving) > 0.2]).to.deep.equal([true, true]);
    await keyboard.up('ArrowRight');
    await game.page.evaluate(() => dispatchEvent(new Event('blur')));
    expect(speedOf(await game.advance(50))).to.be.below(2);

    await keyboard.press('Space');
    expect(speedOf(await game.advance(20))).to.be.above(12);
    await keyboard.press('Escape');
    expect((await game.state()).screen).to.equal('paused');
  });

  it('orbits by a drag and zooms by the wheel, and never scrolls the page', async () => {
    const { mouse } = game.page;
    await mouse.move(MIDDLE.x, MIDDLE.y);
    const drag = async () => {
      await mouse.down();
      await mouse.move(MIDDLE.x + 120, MIDDLE.y);
      await mouse.up();
      await mouse.move(MIDDLE.x, MIDDLE.y);
    };
    expect((await cameraMove(game, drag)).orbit).to.be.above(0.3);
    expect((await cameraMove(game, () => mouse.wheel(0, -240))).zoom).to.be.below(0.9);
    expect((await cameraMove(game, () => mouse.wheel(0, 240))).zoom).to.be.above(1.1);
    expect(await game.page.evaluate(() => scrollY)).to.equal(0);
  });

  it('lets go of a pedal when the last of two mouse buttons lifts', async () => {
    const { mouse } = game.page;
    const { x, y } = await game.locate('forward');
    await mouse.move(x, y);
    for (const button of ['left', 'right'] as const) await mouse.down({ button });
    expect(speedOf(await game.advance(25))).to.be.above(4);
    for (const button of ['left', 'right'] as const) await mouse.up({ button });
    expect(speedOf(await game.advance(50))).to.be.below(2);
  });

  it('goes by a gamepad that is plugged in during the match', async () => {
    await game.page.evaluate(() => {
      const pad = { index: 1, mapping: 'standard', axes: [0, -1], buttons: [] };
      navigator.getGamepads = () => [null, pad];
    });
    await game.frames();
    expect(speedOf(await game.advance(25))).to.be.above(4);
    await game.page.evaluate(() => delete navigator.getGamepads);
  });
});
