import { expect } from 'chai';
import { openGame } from '../browser/support';
import { standInGamepads } from '../browser/support/gamepads';

describe('A party round one screen, on a static host', () => {
  it('plays offline with two gamepads and the keyboard, through a drop, and in VR', async () => {
    const viewport = { width: 1280, height: 720 };
    const query = 'clock=manual&seed=1';
    const game = await openGame({
      query,
      viewport,
      cardboard: true,
      rasterise: false,
      sound: false,
      // This page has no service worker to hold the portraits, and plays on without them.
      expectedProblems: [/ERR_INTERNET_DISCONNECTED.*(helmet|head)-/],
    });
    const { page, tap, advance, state, untilScreen } = game;
    const pads = standInGamepads(game);
    const press = async (...names: string[]) => {
      for (const name of names) await advance(0).then(() => tap(name));
    };
    await press('friends', 'couch');
    await pads.click(0, 'a', 'down');
    await pads.click(1, 'a');
    await page.keyboard.press('Enter');
    await press('choose', 'mode-duel');
    await game.until(() => canyonBumpers.resources().loading === 0);
    await page.context().setOffline(true);
    await pads.click(1, 'a');
    await untilScreen('countdown');
    await game.skipCountdown();

    /** Which cars move or turn while a device is held. */
    async function moved() {
      const before = (await advance(100)).cars;
      return async () => {
        const { cars } = await advance(15);
        const change = ({ id, x, z, heading }) =>
          Math.hypot(x - before[id].x, z - before[id].z, heading - before[id].heading);
        return cars.filter((car) => change(car) > 0.05).map(({ id }) => id);
      };
    }
    const { localCars, cars } = await state();
    expect(localCars).to.eql([0, 1, 2]);
    expect(cars.map(({ name, driver }) => `${name} ${driver}`)).to.eql([
      'Otter local',
      'Panda local',
      'Fox local',
    ]);
    expect(cars[0].body).to.equal('dart');

    let movers = await moved();
    await page.keyboard.down('ArrowUp');
    await page.keyboard.down('ArrowRight');
    expect(await movers()).to.eql([2]);
    await page.keyboard.up('ArrowUp');
    await page.keyboard.up('ArrowRight');

    await pads.unplug(1);
    await game.untilText('Gamepad disconnected: Panda');
    await pads.hold(3);
    await press('continue');
    movers = await moved();
    await pads.hold(3, 'down');
    expect(await movers()).to.eql([1]);
    await pads.hold(3);

    await page.context().setOffline(false);
    await game.enterVr();
    await game.until(() => canyonBumpers.state().eye?.place === 'grandstand');
    for (let presses = 0; presses < 4 && (await state()).screen !== 'playing'; presses++)
      await pads.click(0, 'a');
    movers = await moved();
    await pads.hold(0, 'up');
    expect(await movers()).to.eql([0]);
    expect((await state()).eye.place).to.equal('grandstand');
  });
});
