import { arenaAfter } from '../../src/control/menus/match/plans';
import { suits } from '../../src/model/modes/list';
import { ARENA_IDS, type ArenaId } from '../../src/model/setup';
import type { Game } from '../../test/browser/support/game';
import { compiledCodeBytes, heapBytes } from './heap';
import { openMetered, rush, untilLoaded } from './pages';

/** Whole tours of the arenas, so that the same one is up at each count. */
const TOUR = ARENA_IDS.filter((arena) => suits('brawl', arena)).length;
const [FIRST_LAPS, ALL_LAPS] = [2 * TOUR, 12 * TOUR];
const FRAMES_PER_LAP = 120;

export interface Holdings {
  heapBytes: number;
  codeBytes: number;
  gpuObjects: number;
}

async function holdingsOf(game: Game): Promise<Holdings> {
  await untilLoaded(game);
  return {
    heapBytes: await heapBytes(game),
    codeBytes: await compiledCodeBytes(game),
    gpuObjects: await game.page.evaluate(() => meter.gpuObjects.size),
  };
}

/** Taps each control and draws a frame. Real touches wait for the display, and would take minutes. */
function tapAtOnce({ page }: Game, ...names: string[]): Promise<void> {
  return page.evaluate((controls) => {
    for (const name of controls) {
      const { x, y, width, height } = canyonBumpers.controls()[name];
      const place = { clientX: x + width / 2, clientY: y + height / 2 };
      for (const type of ['pointerdown', 'pointerup']) {
        document.querySelector('#game')?.dispatchEvent(new PointerEvent(type, place));
      }
      meter.rush(1);
      // The next tap may be on the same spot, and is no double tap.
      canyonBumpers.advance(0);
    }
  }, names);
}

/** From the title: the next arena, some play, a restart, and back to the title. */
async function lap(game: Game): Promise<void> {
  const { arena } = await game.state();
  const next = `arena-${arenaAfter(arena.id as ArenaId)}`;
  await tapAtOnce(game, 'free-play');
  while (!(next in (await game.controls()))) await tapAtOnce(game, 'next-page');
  await tapAtOnce(game, next);
  await game.until((last) => canyonBumpers.state().arena.id !== last, arena.id);
  await tapAtOnce(game, 'play');
  await game.untilScreen('countdown');
  await game.skipCountdown();
  await rush(game, FRAMES_PER_LAP);
  await tapAtOnce(game, 'restart', 'pause', 'menu');
}

/** What the page holds after its first laps, and after all of them. */
export async function holdingsOverLaps(): Promise<[Holdings, Holdings]> {
  const game = await openMetered({ query: 'seed=1&autopilot=1', scale: 1 });
  // Real taps, which start the sound.
  for (const control of ['free-play', 'mode-brawl', 'play', 'pause', 'menu'])
    await game.tap(control);
  for (let done = 0; done < FIRST_LAPS; done++) await lap(game);
  const early = await holdingsOf(game);
  for (let done = FIRST_LAPS; done < ALL_LAPS; done++) await lap(game);
  const late = await holdingsOf(game);
  await game.close();
  return [early, late];
}
