import type { Needs } from '../services';
import type { RouteTo } from '../routes';
import { button, type Describe } from '../screen';

/** Asks before deleting what the screen beneath shows, then leaves both. Keeping is the default. */
export function confirmDeletionScreen(
  { say, tell, screens, attempt }: Needs<'tell' | 'attempt'>,
  { question, verb = 'action.delete', remove }: RouteTo<'confirm-deletion'>,
): Describe {
  const act = (): void => {
    screens.close();
    const hasLeft = screens.watchForLeaving();
    void attempt(async () => {
      await remove();
      if (!hasLeft()) screens.close();
    });
  };
  return () => ({
    name: 'confirm',
    shape: 'dialog',
    title: tell(question),
    body: [],
    actions: [
      button('keep', { label: say('action.keep'), act: screens.close }),
      button('delete', { label: say(verb), icon: 'bin', act }),
    ],
    back: screens.close,
  });
}
