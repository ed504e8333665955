import { expect } from 'chai';
import { turnBetween, wear, type Wearer } from '../browser/vr/wearer';

const STEP_TICKS = 12;
const MOST_STEPS = 500;
const KNOCK_OUT_CALLS = ['Knock-out!', 'Revenge!'];
const DEGREES_OF_TILT_PER_RADIAN = 45;

/** Tilts toward the rival and taps when lined up, until the rival is knocked off. */
async function knockRivalOff(player: Wearer) {
  for (let step = 0; step < MOST_STEPS; step++) {
    const { cars, screen } = await player.advance(STEP_TICKS);
    if ((await player.texts()).some((text) => KNOCK_OUT_CALLS.includes(text))) return true;
    if (screen === 'results') return false;
    const [me, rival] = cars;
    const [dx, dz] = [rival.x - me.x, rival.z - me.z];
    const error = turnBetween(me.heading, Math.atan2(dx, dz));
    await player.head({ tilt: Math.max(-25, Math.min(25, error * DEGREES_OF_TILT_PER_RADIAN)) });
    if (Math.abs(error) < 0.25 && Math.hypot(dx, dz) < 6) await player.click();
  }
  return false;
}

for (const kind of ['webxr', 'sensors'] as const) {
  describe(`A viewer worked by ${kind}`, () => {
    it('plays from the menu to a rematch by head and button alone', async () => {
      const player = await wear(kind, { query: 'seed=1&clock=manual', sound: kind === 'webxr' });
      await player.enterVr();
      expect(await player.screen()).to.equal('vr-ready');
      await player.click();
      expect(await player.texts()).to.include('Tilt your head to steer.');
      await player.click();

      await player.choose('free-play');
      await player.choose('next-page');
      await player.choose('pickups');
      await player.click();
      await player.untilScreen('countdown');
      await player.skipCountdown();
      expect(await knockRivalOff(player), 'a knock-out').to.be.true;

      await player.head({ pitch: 45 });
      await player.untilScreen('paused');
      await player.choose('settings');
      await player.choose('settings-vr');
      await player.choose('vrEdgeAssist');
      await player.click();
      await player.click();
      expect(await player.screen()).to.equal('paused');
      await player.click();

      const { screen, cars } = await player.advance(60_000);
      expect(screen).to.equal('results');
      expect(cars[0].score).to.be.at.least(1);
      await player.click();
      expect(await player.state()).to.include({ screen: 'countdown', tick: 0, vr: true });

      await player.head({ pitch: 45 });
      await player.untilScreen('paused');
      await player.choose('exit-vr');
      await player.until(() => !canyonBumpers.state().vr);
      expect(await player.screen()).to.equal('paused');
      expect(await player.controls()).to.include.keys('resume', 'vr');
    });
  });
}
