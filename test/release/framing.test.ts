import { expect } from 'chai';
import { LANDSCAPE, openGame, PORTRAIT, type Game } from '../browser/support';

const BRAWL = 'play=1&mode=brawl&bots=7&seed=1&autopilot=1&clock=manual';
const SAMPLES = 150;
const SAMPLE_TICKS = 35;

describe('A brawl from the default camera, measured through `project`', () => {
  let game: Game;

  before(async () => {
    game = await openGame({ query: BRAWL, rasterise: false, sound: false });
    await game.skipCountdown();
  });
  after(() => game.close());

  for (const viewport of [LANDSCAPE, PORTRAIT]) {
    it(`is large, uncovered and has a rival in it at ${viewport.width} × ${viewport.height}`, async () => {
      await game.page.setViewportSize(viewport);
      await game.until((width) => document.documentElement.clientWidth === width, viewport.width);
      await game.frames();
      const frames = await game.page.evaluate(
        async ([samples, ticks]) => {
          const { advance, state, project, controls } = canyonBumpers;
          const screen = { x: 0, y: 0, width: innerWidth, height: innerHeight };
          const holds = (box: typeof screen, { x, y }: { x: number; y: number }) =>
            x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
          const verdicts = [];
          for (let sample = 0; sample < samples; sample++) {
            advance(ticks);
            await instruments.frames(1);
            const [{ x, z, phase }, ...rivals] = state().cars;
            const [nearest] = rivals
              .filter((car) => car.phase === 'driving')
              .sort((a, b) => Math.hypot(a.x - x, a.z - z) - Math.hypot(b.x - x, b.z - z));
            if (phase !== 'driving' || !nearest) continue;
            const across = project(x + 0.5, 0, z).x - project(x - 0.5, 0, z).x;
            const deep = project(x, 0, z - 0.5).y - project(x, 0, z + 0.5).y;
            verdicts.push({
              large: across >= 16 && deep >= 10,
              clear: !Object.values(controls()).some((box) => holds(box, project(x, 0, z))),
              rival: holds(screen, project(nearest.x, 0, nearest.z)),
            });
          }
          return verdicts;
        },
        [SAMPLES, SAMPLE_TICKS],
      );
      expect(frames.length).to.be.above(SAMPLES / 2);
      for (const [claim, least] of [
        ['large', 0.95],
        ['clear', 0.95],
        ['rival', 0.9],
      ] as const) {
        const share = frames.filter((frame) => frame[claim]).length / frames.length;
        expect(share, claim).to.be.at.least(least);
      }
    });
  }
});
