import { expect } from 'chai';
import { headlessGame } from '../menus/headless-game';

describe('The frame rate', () => {
  for (const mode of ['duel', 'survival']) {
    it(`never changes a ${mode}: 30, 60 and 144 frames a second end alike`, async () => {
      const endings = [];
      for (const rate of [30, 60, 144]) {
        const query = `play=1&mode=${mode}&arena=sweeper&seed=5`;
        const { frame, touch, screen, state } = await headlessGame({
          query,
          settings: { bots: 2 },
        });
        touch('forward');
        touch('left');
        while (screen() !== 'results') frame(1 / rate);
        endings.push(state());
      }
      expect(endings[1]).to.deep.equal(endings[0]);
      expect(endings[2]).to.deep.equal(endings[0]);
    });
  }

  it('never changes the pace: a second is a hundred ticks', async () => {
    for (const rate of [30, 60, 144]) {
      const { frame, state } = await headlessGame({ query: 'play=1' });
      for (let count = 0; count < 5 * rate; count++) frame(1 / rate);
      expect(state().tick).to.equal(500);
    }
  });

  it('above the tick rate still moves a car evenly on every frame', async () => {
    const { game, frame, touch, skipCountdown } = await headlessGame({ query: 'play=1&bots=0' });
    skipCountdown();
    touch('forward');
    frame(0.9);
    const strides = Array.from({ length: 20 }, () => {
      const { x, z } = game.present().show.picture.cars[0];
      frame(1 / 144);
      return Math.hypot(
        game.present().show.picture.cars[0].x - x,
        game.present().show.picture.cars[0].z - z,
      );
    });
    expect(Math.min(...strides)).to.be.above(0.9 * Math.max(...strides));
  });
});
