import sharp, { type Sharp } from 'sharp';
import { openGame, type Game } from '../../test/browser/support/game';
import type { PageOptions } from '../../test/browser/support/test-page';
import { holdQuality } from '../bench/pages';

/** Long enough for a screen's transition, or a fade in VR, to end. */
const SETTLING_FRAMES = 30;
const GUTTER = 8;
const STEP_TICKS = 2;
const MOST_STEPS = 3000;
/** A change of velocity in one step that only a hard hit gives, in metres a second. */
const HARD_HIT = 11;

/** A game that stands still unless it is advanced, with a bot at the player's wheel. */
export async function staged<Result>(
  options: PageOptions,
  work: (game: Game) => Promise<Result>,
): Promise<Result> {
  const game = await openGame({
    ...options,
    query: `clock=manual&autopilot=1&${options.query}`,
    rasterise: false,
    sound: false,
    prepare: holdQuality,
  });
  try {
    return await work(game);
  } finally {
    await game.close();
  }
}

/** Plays on until a moment after the player's car is next in a hard hit. */
export async function untilHardHit(game: Game): Promise<void> {
  await game.page.evaluate(
    ([ticks, mostSteps, hard]) => {
      for (let step = 0; step < mostSteps; step++) {
        const [before] = canyonBumpers.state().cars;
        canyonBumpers.advance(ticks);
        const [after] = canyonBumpers.state().cars;
        const jolt = Math.hypot(after.vx - before.vx, after.vz - before.vz);
        if (before.phase === 'driving' && jolt > hard) return canyonBumpers.advance(5 * ticks);
      }
      throw new Error('No hard hit came.');
    },
    [STEP_TICKS, MOST_STEPS, HARD_HIT],
  );
}

export async function photograph(game: Game, settlingFrames = SETTLING_FRAMES): Promise<Buffer> {
  await game.frames(settlingFrames);
  await game.page.evaluate(() => instruments.rasteriseOneFrame());
  return game.page.screenshot();
}

/** Pictures of one size, in a grid. */
export function sheetOf(pictures: Buffer[], columns: number): Sharp {
  return sharp(pictures, { join: { across: columns, shim: GUTTER, background: '#2a1745' } });
}

export function animationOf(frames: Buffer[], framesPerSecond: number): Sharp {
  const delay = frames.map(() => 1000 / framesPerSecond);
  return sharp(frames, { join: { animated: true } }).webp({ delay, loop: 0, quality: 62 });
}
