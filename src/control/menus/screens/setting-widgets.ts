import type { Game } from '../game';
import { clamp } from '../../../model/arithmetic';
import { SETTING_RANGES, type Settings } from '../../formats/saves/settings';
import type { StringKey } from '../../words/table';
import { stepThrough, type Choice, type Toggle } from '../screen';

export type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

export function toggleOf(game: Game, name: Switch, label: StringKey): Toggle {
  const on = game.settings[name];
  return {
    kind: 'toggle',
    name,
    label: game.say(label),
    on,
    act: () => game.change({ [name]: !on }),
  };
}

export function choiceOf<Name extends keyof Settings>(
  game: Game,
  name: Name,
  label: StringKey,
  options: readonly Settings[Name][],
  keyOf: (option: Settings[Name]) => StringKey,
): Choice {
  const current = game.settings[name];
  return {
    kind: 'choice',
    name,
    label: game.say(label),
    value: game.say(keyOf(current)),
    step: (direction) => game.change({ [name]: stepThrough(options, current, direction) }),
  };
}

/** Stops at each end, so that a volume never jumps from silent to loudest. */
export function amountOf(game: Game, name: keyof typeof SETTING_RANGES, label: StringKey): Choice {
  const current = game.settings[name];
  const [least, most] = SETTING_RANGES[name];
  return {
    kind: 'choice',
    name,
    label: game.say(label),
    value: String(current),
    step: (direction) => game.change({ [name]: clamp(current + direction, least, most) }),
  };
}

/** Has a choice do something more after each step. */
export function afterStep(choice: Choice, effect: () => void): Choice {
  return {
    ...choice,
    step(direction) {
      choice.step(direction);
      effect();
    },
  };
}
