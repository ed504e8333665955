import type { Game } from '../flow/game';
import { button, type Describe } from './screen';

/** Asks before something is deleted for good. Keeping it is the default. */
export function confirmDeletion(
  game: Game,
  question: string,
  remove: () => Promise<void>,
): Describe {
  const { say, screens } = game;
  const act = (): void => {
    screens.close();
    void game.attempt(remove);
  };
  return () => ({
    name: 'confirm',
    shape: 'dialog',
    title: question,
    body: [],
    actions: [
      button('keep', { label: say('action.keep'), act: screens.close }),
      button('delete', { label: say('action.delete'), icon: 'bin', act }),
    ],
    back: screens.close,
  });
}
