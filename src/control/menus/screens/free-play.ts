import { signal } from '@preact/signals-core';
import { ARENA_IDS } from '../../../model/setup';
import { LEVEL_IDS } from '../../bots/levels';
import type { Settings } from '../../formats/saves/settings';
import { GAME_IDS, paired, type GameId } from '../../session/choice';
import type { StringKey } from '../../words/table';
import { chosenSketch, CLASSIC_DUEL, fixedRivalsOf, type Sketch } from '../match/plans';
import { button, type Button, type Describe, type Widget } from '../screen';
import type { Needs } from '../services';
import { amountOf, choiceOf, toggleOf, type Dials } from './setting-widgets';

/** Short enough for a picture's caption or a button. */
const briefNameOf = (id: GameId): StringKey => (id === 'hill' ? 'mode.hillInBrief' : `mode.${id}`);

/** The choices that every kind of match has. */
export function matchWidgets(dials: Dials): Widget[] {
  const { say, profile } = dials;
  const picture = (setting: 'mode' | 'arena', id: string, label: string): Widget => ({
    kind: 'picture',
    name: `${setting}-${id}`,
    picture: `${setting}-${id}`,
    label,
    selected: profile.settings[setting] === id,
    act: () => profile.change(paired({ ...profile.settings, [setting]: id }, setting)),
  });
  return [
    ...GAME_IDS.map((id) => picture('mode', id, say(briefNameOf(id)))),
    ...ARENA_IDS.map((id) => picture('arena', id, say(`arena.${id}`))),
    choiceOf(dials, 'difficulty', 'setup.level', LEVEL_IDS, (id) => `level.${id}`),
    toggleOf(dials, 'pickups', 'setup.pickups'),
  ];
}

/** Any mode, arena and rivals, with the arena on view. The choice is saved only by starting it. */
export function freePlayScreen(needs: Needs<'matches' | 'profile' | 'venue'>): Describe {
  const { say, screens, matches, venue } = needs;
  const draft = signal<Partial<Settings>>({});
  const profile = {
    get settings(): Settings {
      return { ...needs.profile.settings, ...draft.value };
    },
    change(patch: Partial<Settings>): void {
      draft.value = { ...draft.value, ...patch };
      if (patch.arena) void venue.visit(patch.arena);
    },
  };
  const dials = { say, screens, profile };

  function start(choices: Partial<Settings> = {}, changes: Partial<Sketch> = {}): void {
    needs.profile.change({ ...draft.value, ...choices });
    void matches.start({ ...chosenSketch(needs.profile.settings), ...changes });
  }

  /** The base game stays one tap away, whatever was chosen last. */
  function duelButtons(): Button[] {
    const { mode, arena } = profile.settings;
    if (mode === CLASSIC_DUEL.mode && arena === CLASSIC_DUEL.arena) return [];
    const label = say(`mode.${CLASSIC_DUEL.mode}`);
    return [button('duel', { label, icon: 'clash', act: () => start(CLASSIC_DUEL) })];
  }

  void venue.visit(profile.settings.arena);
  return () => ({
    name: 'free-play',
    shape: 'side',
    title: say('setup.title'),
    body: [
      ...matchWidgets(dials),
      ...(fixedRivalsOf(profile.settings.mode) ? [] : [amountOf(dials, 'bots', 'setup.rivals')]),
    ],
    actions: [
      button('play', {
        label: say(briefNameOf(profile.settings.mode)),
        icon: 'play',
        act: () => start(),
      }),
      button('practice', {
        label: say('mode.practice'),
        icon: 'wheel',
        act: () => start({}, { bots: 0 }),
      }),
      ...duelButtons(),
    ],
    back: screens.close,
  });
}
