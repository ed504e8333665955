import type { Game } from '../game';
import { button, type Describe } from '../screen';

/** Asks before deleting what the screen beneath shows, then leaves both. Keeping is the default. */
export function confirmDeletion(
  game: Game,
  question: string,
  remove: () => Promise<void>,
): Describe {
  const { say, screens } = game;
  const act = (): void => {
    screens.close();
    const hasLeft = screens.watchForLeaving();
    void game.attempt(async () => {
      await remove();
      if (!hasLeft()) screens.close();
    });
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
