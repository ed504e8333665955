import type { Profile } from '../profile';
import type { Needs } from '../services';
import { clamp } from '../../../model/arithmetic';
import { SETTING_RANGES, type Settings } from '../../formats/saves/settings';
import type { StringKey } from '../../words/table';
import { stepThrough, type Choice, type Toggle } from '../screen';

/** Settings to show and to change: the player's own, or a draft of them. */
export type Dials = Needs & { profile: Pick<Profile, 'settings' | 'change'> };

export type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

export function toggleOf({ say, profile }: Dials, name: Switch, label: StringKey): Toggle {
  const on = profile.settings[name];
  return {
    kind: 'toggle',
    name,
    label: say(label),
    on,
    act: () => profile.change({ [name]: !on }),
  };
}

export function choiceOf<Name extends keyof Settings>(
  { say, profile }: Dials,
  name: Name,
  label: StringKey,
  options: readonly Settings[Name][],
  keyOf: (option: Settings[Name]) => StringKey,
): Choice {
  const current = profile.settings[name];
  return {
    kind: 'choice',
    name,
    label: say(label),
    value: say(keyOf(current)),
    step: (direction) => profile.change({ [name]: stepThrough(options, current, direction) }),
  };
}

/** Stops at each end, so that a volume never jumps from silent to loudest. */
export function amountOf(
  { say, profile }: Dials,
  name: keyof typeof SETTING_RANGES,
  label: StringKey,
): Choice {
  const current = profile.settings[name];
  const [least, most] = SETTING_RANGES[name];
  return {
    kind: 'choice',
    name,
    label: say(label),
    value: String(current),
    step: (direction) => profile.change({ [name]: clamp(current + direction, least, most) }),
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
