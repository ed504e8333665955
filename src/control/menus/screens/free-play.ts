import { ARENA_IDS, MODE_IDS } from '../../../model/setup';
import { LEVEL_IDS } from '../../bots/levels';
import type { Needs } from '../services';
import { MODES } from '../../../model/modes/list';
import { button, type Describe } from '../screen';
import { afterStep, amountOf, choiceOf, toggleOf } from './setting-widgets';

/** Any mode, arena and rivals, with the arena on view beside them. */
export function freePlayScreen(needs: Needs<'matches' | 'profile'>): Describe {
  const { say, screens, matches, profile } = needs;
  const preview = (): void => void matches.visit(profile.settings.arena);
  const start = (): void => void matches.start(matches.chosenPlan());
  const practise = (): void => void matches.start({ ...matches.chosenPlan(), bots: 0 });
  preview();

  return () => ({
    name: 'free-play',
    shape: 'side',
    title: say('setup.title'),
    body: [
      choiceOf(needs, 'mode', 'setup.mode', MODE_IDS, (id) => `mode.${id}`),
      afterStep(
        choiceOf(needs, 'arena', 'setup.arena', ARENA_IDS, (id) => `arena.${id}`),
        preview,
      ),
      choiceOf(needs, 'difficulty', 'setup.level', LEVEL_IDS, (id) => `level.${id}`),
      toggleOf(needs, 'pickups', 'setup.pickups'),
      ...(MODES[profile.settings.mode].rivals ? [] : [amountOf(needs, 'bots', 'setup.rivals')]),
    ],
    actions: [
      button('play', { label: say('action.start'), icon: 'play', act: start }),
      button('practice', { label: say('mode.practice'), icon: 'wheel', act: practise }),
    ],
    back: screens.close,
  });
}
