import { importCar, importScreen } from './screens/custom-car';
import { garageScreen } from './screens/garage';
import { watchFile } from './screens/replays';
import type { Game } from './game';

const REPLAY_ENDING = /\.cbreplay$/i;
/** Screens with work under way, which a drop must not cut short. */
const BUSY = ['importing', 'recording'];

/** Opens files dropped on the menus: a replay to watch, or else a model for the garage. */
export function openDroppedFiles(game: Game, files: readonly File[]): void {
  const { screens, matches } = game;
  if (files.length === 0 || BUSY.includes(screens.current.name)) return;
  if (matches.contest && !matches.contest.isOver)
    return game.notices.add({ key: 'notice.dropLater' });

  matches.quit();
  void game.attempt(() => {
    if (REPLAY_ENDING.test(files[0].name)) return watchFile(game, files[0]);
    screens.open(garageScreen(game));
    screens.open(importScreen(game));
    return importCar(game, files);
  });
}
