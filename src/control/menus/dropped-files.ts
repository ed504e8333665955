import type { Needs } from './services';

const REPLAY_ENDING = /\.cbreplay$/i;

/** Opens files dropped on the menus: a replay to watch, or else a model for the garage. */
export function openDroppedFiles(
  { screens, matches, notices, replays }: Needs<'matches' | 'notices' | 'replays'>,
  files: readonly File[],
): void {
  if (files.length === 0 || screens.current.isBusy) return;
  if (matches.coverage?.session.isOver === false) return notices.add({ key: 'notice.dropLater' });
  matches.quit();
  if (REPLAY_ENDING.test(files[0].name))
    return void notices.attempt(() => replays.watchFile(files[0]));
  screens.open({ to: 'garage' });
  screens.open({ to: 'importing', files });
}
