import { expect } from 'chai';
import type { Game } from '../browser/support';
import { wear } from '../browser/vr/wearer';

const FRAMES = 300;

/** Gives the page a clock that only `stepFrame` moves, by a thirtieth of a second. */
function takeOverClock() {
  const waiting: FrameRequestCallback[] = [];
  let now = performance.now();
  performance.now = () => now;
  window.requestAnimationFrame = (call) => waiting.push(call);
  Reflect.set(window, 'stepFrame', () => {
    now += 1000 / 30;
    for (const call of waiting.splice(0)) call(now);
  });
}

/** Counts the frames of a brawl's opening in which the match stands still. */
async function heldFrames({ page, frames, skipCountdown }: Game) {
  await page.evaluate(takeOverClock);
  await frames();
  // The match has run on by the real clock, for as long as the page took to open.
  await page.keyboard.press('KeyR');
  await skipCountdown();
  const ticks = await page.evaluate(
    (length) =>
      Array.from({ length }, () => {
        Reflect.get(window, 'stepFrame')();
        return canyonBumpers.state().tick;
      }),
    FRAMES,
  );
  expect(ticks[FRAMES - 1] - ticks[0]).to.be.above(3 * FRAMES);
  return FRAMES - new Set(ticks).size;
}

describe('The hold on a hard hit', () => {
  const query = 'play=1&autopilot=1&mode=brawl&bots=7&difficulty=hard&seed=3';

  it('stops a flat picture', async () => {
    expect(await heldFrames(await wear('sensors', { query }))).to.be.above(0);
  });

  it('is off when the device asks for reduced motion', async () => {
    const player = await wear('sensors', { query, context: { reducedMotion: 'reduce' } });
    expect(await heldFrames(player)).to.equal(0);
  });

  it('is off in VR', async () => {
    const player = await wear('sensors', { query });
    await player.enterAndDrive();
    expect(await heldFrames(player)).to.equal(0);
  });
});
