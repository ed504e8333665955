import { ARENA_IDS, type ArenaId } from '../../src/model/setup';
import { openGame, type Game } from '../../test/browser/support/game';
import { BRAWL, holdQuality, meshCount, queryFor, untilLoaded } from './pages';
import { worstOf } from './row';
import { spansOf, type Span } from './trace';

const BRAWL_SECONDS = 5;

export interface Hitch extends Span {
  during: string;
}

const open = (query: string): Promise<Game> =>
  openGame({ query, rasterise: false, scale: 2, prepare: holdQuality });

async function longestTask(game: Game, during: string, load: () => Promise<void>): Promise<Hitch> {
  const tasks = await spansOf(game, 'RunTask', () => load().then(() => untilLoaded(game)));
  return { during, ...worstOf(tasks, ({ ms }) => ms) };
}

async function hitchOfNewMeshes(
  game: Game,
  name: string,
  go: () => Promise<unknown>,
): Promise<Hitch> {
  const meshes = await meshCount(game);
  return longestTask(game, name, async () => {
    await go();
    await game.until((count) => canyonBumpers.resources().meshes > count, meshes);
  });
}

/** Turns Free play's pages until the arena's picture shows. */
async function turnTo(game: Game, arena: ArenaId): Promise<void> {
  while (!(`arena-${arena}` in (await game.controls()))) await game.tap('next-page');
}

/** The garage, and then every other arena, each for the first time. */
export async function menuHitches(): Promise<{ garage: Hitch; arenas: Hitch[] }> {
  const game = await open('seed=1');
  const garage = await hitchOfNewMeshes(game, 'the garage', () => game.tap('garage'));
  await game.tap('done');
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

/** Through a short brawl, at the game's own pace, until its podium stands. */
export async function podiumHitch(): Promise<Hitch> {
  const game = await open(`${queryFor(BRAWL)}&length=${BRAWL_SECONDS}`);
  await game.skipCountdown();
  const hitch = await hitchOfNewMeshes(game, 'the podium', () => game.untilScreen('results'));
  await game.close();
  return hitch;
}

/** Through the start of a party's first round, while the second's arena loads out of sight. */
export async function partyHitch(): Promise<Hitch> {
  const game = await open('mode=party&bots=7&seed=1&autopilot=1');
  await game.tap('play');
  await game.untilScreen('countdown');
  await untilLoaded(game);
  const hitch = await hitchOfNewMeshes(game, 'a round', () => game.untilScreen('playing'));
  await game.close();
  return hitch;
}
