import { expect } from 'chai';
import { DUEL, PRACTICE, speedOf, turnBetween, wear, type Wearer } from './wearer';

const LEVEL = 0.001;
const HALF_EYE_GAP = 0.032;

for (const kind of ['webxr', 'sensors'] as const) {
  describe(`Driving in a viewer worked by ${kind}`, () => {
    let player: Wearer;
    const car = async (ticks: number) => (await player.advance(ticks)).cars[0];

    before(async () => {
      player = await wear(kind, { query: PRACTICE });
      await player.enterAndDrive();
    });
    after(() => player.close());
    beforeEach(async () => {
      await player.head({});
      await player.page.keyboard.press('KeyR');
      await player.skipCountdown();
    });

    async function turnWith(pose) {
      await player.head(pose);
      const { heading } = await car(15);
      return turnBetween(heading, (await car(15)).heading);
    }

    it('boosts on a tap, and brakes then reverses on a hold', async () => {
      const cruise = speedOf(await car(50));
      await player.click();
      expect(speedOf(await car(15))).to.be.above(1.4 * cruise);
      await player.pressButton();
      expect(speedOf(await car(100))).to.be.below(-3);
      await player.releaseButton();
    });

    it('steers by tilt alone, so that 30° of drift changes nothing', async () => {
      expect(await turnWith({ yaw: 30 })).to.be.closeTo(0, 0.001);
      const right = await turnWith({ tilt: 12 });
      expect(right).to.be.above(0.1);
      expect(await turnWith({ tilt: 12, yaw: 30 })).to.be.closeTo(right, 0.01);
      expect(await turnWith({ tilt: -12, yaw: 30 })).to.be.closeTo(-right, 0.01);
    });

    it('keeps the eye in the moving seat, looking along the car', async () => {
      await player.head({ tilt: 15 });
      for (let leg = 0; leg < 3; leg++) {
        const { x, z, heading } = await car(40);
        const eye = await player.eye();
        expect(Math.hypot(eye.x - x, eye.z - z)).to.be.below(0.6);
        expect(eye.y).to.be.within(0.9, 1.6);
        expect(turnBetween(heading, eye.yaw)).to.be.closeTo(0, 0.02);
      }
    });

    it('keeps the eye in its place, whichever way the head turns', async () => {
      for (const yaw of [0, 90, 170]) {
        await player.head({ yaw, pitch: -20 });
        const { x, y, z } = await player.eye();
        const { eye } = await player.state();
        expect(Math.hypot(x - eye.x, y - eye.y, z - eye.z)).to.be.closeTo(HALF_EYE_GAP, 0.002);
      }
    });

    it('lets a gamepad take over, and pause', async () => {
      const setPad = (axes: number[], pressed = -1) =>
        player.page.evaluate(`navigator.getGamepads = () => [{
          mapping: 'standard', axes: [${axes}],
          buttons: Array.from({ length: 17 }, (_, at) => ({ value: Number(at === ${pressed}) })),
        }]`);
      await setPad([-1, 1]);
      expect(await turnWith({ tilt: 20 })).to.be.below(-0.1);
      expect(speedOf(await car(20))).to.be.below(-1);
      await setPad([0, 0], 9);
      await player.untilScreen('paused');
      await setPad([0, 0], 0);
      await player.untilScreen('playing');
      await setPad([0, 0]);
    });

    it('recentres a turned and tilted head with the horizon level', async () => {
      await player.head({ pitch: 45 });
      await player.untilScreen('paused');
      const forward = (await player.eye()).yaw;
      await player.choose('recentre');
      await player.head({ yaw: 30, tilt: 20 });
      await player.click();
      await player.head({ yaw: 30 });
      const eye = await player.eye();
      expect(turnBetween(forward, eye.yaw)).to.be.closeTo(0, 0.01);
      expect(Math.abs(eye.roll) + Math.abs(eye.pitch)).to.be.below(LEVEL);
      await player.click();
      expect(await player.screen()).to.equal('playing');
    });
  });
}

describe('The horizon in the viewer', () => {
  it('stays level through hits and a fall, and the eye never drops', async () => {
    const player = await wear('webxr', { query: `${DUEL}&difficulty=expert` });
    await player.enterAndDrive();
    const phases = new Set<string>();
    let hardestJolt = 0;
    let before = (await player.state()).cars[0];
    while (!phases.has('dropping')) {
      const { cars, screen } = await player.advance(20);
      expect(screen).to.equal('playing');
      const { roll, pitch, y } = await player.eye();
      expect(Math.abs(roll) + Math.abs(pitch)).to.be.below(LEVEL);
      expect(y).to.be.above(0.9);
      hardestJolt = Math.max(
        hardestJolt,
        Math.hypot(cars[0].vx - before.vx, cars[0].vz - before.vz),
      );
      phases.add((before = cars[0]).phase);
    }
    expect(hardestJolt, 'a hit').to.be.above(10);
    expect(phases).to.include('falling');
  });
});
