import { ARENA_IDS, type ArenaId } from '../../src/model/setup';
import { openGame, type Game } from '../../test/browser/support/game';
import { BRAWL, queryFor } from './pages';
import { spansOf, type Span } from './trace';

/** Long enough for the first frames that show what has loaded. */
const SETTLING_FRAMES = 10;
const LAST_STRIDE_TICKS = 20;

export interface Hitch extends Span {
  during: string;
}

const open = (query: string): Promise<Game> => openGame({ query, rasterise: false, scale: 2 });
const meshCount = ({ page }: Game): Promise<number> =>
  page.evaluate(() => canyonBumpers.resources().meshes);

/** Waits until no mesh has been added or freed, and nothing has been on its way, for a while. */
export async function untilLoaded(game: Game): Promise<void> {
  let before;
  do {
    before = await meshCount(game);
    await game.until(() => !canyonBumpers.resources().loading);
    await game.frames(SETTLING_FRAMES);
  } while (before !== (await meshCount(game)));
}

async function longestTask(game: Game, during: string, load: () => Promise<void>): Promise<Hitch> {
  const tasks = await spansOf(game, 'RunTask', () => load().then(() => untilLoaded(game)));
  return { during, ...tasks.reduce((one, other) => (other.ms > one.ms ? other : one)) };
}

async function exhibitHitch(game: Game, name: string, go: () => Promise<unknown>): Promise<Hitch> {
  const meshes = await meshCount(game);
  return longestTask(game, name, async () => {
    await go();
    await game.until((count) => canyonBumpers.resources().meshes > count, meshes);
  });
}

/** Turns Free play's pages until the arena's picture shows. */
export async function turnTo(game: Game, arena: ArenaId): Promise<void> {
  while (!(`arena-${arena}` in (await game.controls()))) await game.tap('next-page');
}

/** The garage, and then every other arena, each for the first time. */
export async function menuHitches(): Promise<{ garage: Hitch; arenas: Hitch[] }> {
  const game = await open('seed=1');
  const garage = await exhibitHitch(game, 'the garage', () => game.tap('garage'));
  await game.tap('back');
  await game.tap('free-play');
  const arenas: Hitch[] = [];
  for (const arena of ARENA_IDS.slice(1)) {
    await turnTo(game, arena);
    const hitch = await longestTask(game, arena, async () => {
      await game.tap(`arena-${arena}`);
      await game.until((id) => canyonBumpers.state().arena.id === id, arena);
    });
    arenas.push(hitch);
  }
  await game.close();
  return { garage, arenas };
}

/** From the end of a brawl, at the game's own pace, until its podium stands. */
export async function podiumHitch(): Promise<Hitch> {
  const game = await open(`${queryFor(BRAWL)}&length=20`);
  await game.skipCountdown();
  await game.page.evaluate((ticks) => {
    while (canyonBumpers.state().tick < ticks) canyonBumpers.advance(20);
  }, 2000 + LAST_STRIDE_TICKS);
  const hitch = await exhibitHitch(game, 'the podium', () => game.untilScreen('results'));
  await game.close();
  return hitch;
}
