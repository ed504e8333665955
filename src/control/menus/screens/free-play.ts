import { signal } from '@preact/signals-core';
import { ARENA_IDS, MODE_IDS } from '../../../model/setup';
import { LEVEL_IDS } from '../../bots/levels';
import type { Needs } from '../services';
import { MODES } from '../../../model/modes/list';
import type { Settings } from '../../formats/saves/settings';
import type { MatchPlan } from '../../session/plan';
import { button, type Describe } from '../screen';
import { afterStep, amountOf, choiceOf, toggleOf } from './setting-widgets';

/** Any mode, arena and rivals, with the arena on view. The choice is saved only by starting it. */
export function freePlayScreen(needs: Needs<'matches' | 'profile' | 'venue'>): Describe {
  const { say, screens, matches, venue } = needs;
  const draft = signal<Partial<Settings>>({});
  const profile = {
    get settings(): Settings {
      return { ...needs.profile.settings, ...draft.value };
    },
    change: (patch: Partial<Settings>) => void (draft.value = { ...draft.value, ...patch }),
  };
  const dials = { say, screens, profile };
  const preview = (): void => void venue.visit(profile.settings.arena);
  function start(changes: Partial<MatchPlan> = {}): void {
    needs.profile.change(draft.value);
    void matches.start({ ...matches.chosenPlan(), ...changes });
  }
  preview();

  return () => ({
    name: 'free-play',
    shape: 'side',
    title: say('setup.title'),
    body: [
      choiceOf(dials, 'mode', 'setup.mode', MODE_IDS, (id) => `mode.${id}`),
      afterStep(
        choiceOf(dials, 'arena', 'setup.arena', ARENA_IDS, (id) => `arena.${id}`),
        preview,
      ),
      choiceOf(dials, 'difficulty', 'setup.level', LEVEL_IDS, (id) => `level.${id}`),
      toggleOf(dials, 'pickups', 'setup.pickups'),
      ...(MODES[profile.settings.mode].rivals ? [] : [amountOf(dials, 'bots', 'setup.rivals')]),
    ],
    actions: [
      button('play', { label: say('action.start'), icon: 'play', act: () => start() }),
      button('practice', {
        label: say('mode.practice'),
        icon: 'wheel',
        act: () => start({ bots: 0 }),
      }),
    ],
    back: screens.close,
  });
}
