import { ARENA_IDS, MODE_IDS } from '../../../model/setup';
import { LEVEL_IDS } from '../../bots/levels';
import type { Game } from '../game';
import { button, type Describe } from '../screen';
import { afterStep, amountOf, choiceOf, toggleOf } from './setting-widgets';

/** Any mode, arena and rivals, with the arena on view beside them. */
export function freePlayScreen(game: Game): Describe {
  const { say, matches } = game;
  const preview = (): void => void matches.visit(game.settings.arena);
  const start = (): void => void matches.start(matches.chosenPlan());
  const practise = (): void => void matches.start({ ...matches.chosenPlan(), bots: 0 });
  preview();

  return () => ({
    name: 'free-play',
    shape: 'side',
    title: say('setup.title'),
    body: [
      choiceOf(game, 'mode', 'setup.mode', MODE_IDS, (id) => `mode.${id}`),
      afterStep(
        choiceOf(game, 'arena', 'setup.arena', ARENA_IDS, (id) => `arena.${id}`),
        preview,
      ),
      choiceOf(game, 'difficulty', 'setup.level', LEVEL_IDS, (id) => `level.${id}`),
      toggleOf(game, 'pickups', 'setup.pickups'),
      ...(game.settings.mode === 'duel' ? [] : [amountOf(game, 'bots', 'setup.rivals')]),
    ],
    actions: [
      button('play', { label: say('action.start'), icon: 'play', act: start }),
      button('practice', { label: say('mode.practice'), icon: 'wheel', act: practise }),
    ],
    back: game.screens.close,
  });
}
