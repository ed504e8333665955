import type { Game } from '../../test/browser/support/game';
import { openMetered, release, rush } from './pages';

/** Both are multiples of the number of arenas, so that the same one is up at each count. */
const [FIRST_LAPS, ALL_LAPS] = [10, 100];
const TICKS_PER_LAP = 800;

export interface Holdings {
  heapBytes: number;
  gpuObjects: number;
}

async function holdingsOf(game: Game): Promise<Holdings> {
  await game.devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await game.devtools.send('Runtime.getHeapUsage');
  return {
    heapBytes: usedSize + backingStorageSize,
    gpuObjects: await game.page.evaluate(() => meter.gpuObjects.size),
  };
}

/** From the title, by touch: the next arena, some play, a restart, and back to the title. */
async function lap(game: Game): Promise<void> {
  const { arena } = await game.state();
  await game.tap('free-play');
  await game.tap('arena-next');
  await game.until((last) => canyonBumpers.state().arena.id !== last, arena.id);
  await game.tap('play');
  await game.untilScreen('countdown');
  await game.advance(TICKS_PER_LAP);
  await rush(game, 10);
  await release(game);
  for (const control of ['restart', 'pause', 'menu']) await game.tap(control);
}

/** What the page holds after its first laps, and after all of them. */
export async function holdingsOverLaps(): Promise<[Holdings, Holdings]> {
  const game = await openMetered({ query: 'seed=1&autopilot=1' });
  for (const control of ['free-play', 'mode-next', 'go-back']) await game.tap(control);
  for (let done = 0; done < FIRST_LAPS; done++) await lap(game);
  const early = await holdingsOf(game);
  for (let done = FIRST_LAPS; done < ALL_LAPS; done++) await lap(game);
  const late = await holdingsOf(game);
  await game.close();
  return [early, late];
}
