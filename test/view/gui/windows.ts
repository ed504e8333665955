import type { Screen } from '../../../src/control/menus/screen';
import { boxAt } from '../../../src/view/gui/layout/boxes';
import { layOutFlat, scaleFor } from '../../../src/view/gui/layout/flat';
import type { PedalSettings } from '../../../src/view/gui/layout/pedals';
import { pagesOf } from './faults';

/** The first two are phones with their toolbars showing. */
export const PHONES = [
  [568, 260],
  [752, 280],
  [320, 568],
  [915, 412],
  [412, 915],
];
export const WINDOWS = [
  ...PHONES,
  [568, 320],
  [360, 800],
  [800, 360],
  [768, 1024],
  [1024, 768],
  [1440, 2560],
  [2560, 1440],
];
export const PEDALS: PedalSettings[] = [
  { steering: 'buttons', leftHanded: false, buttonSize: 'medium' },
  { steering: 'buttons', leftHanded: true, buttonSize: 'large' },
  { steering: 'stick', leftHanded: true, buttonSize: 'small' },
  { steering: 'point', leftHanded: false, buttonSize: 'large' },
  { steering: 'point', leftHanded: true, buttonSize: 'medium' },
];

/** Each page of a screen in a window of this size. */
export function flatPages(
  screen: Screen,
  [width, height]: number[],
  pedals = PEDALS[0],
  notices: string[] = [],
) {
  const scale = scaleFor(width, height);
  const whole = boxAt(0, 0, width / scale, height / scale);
  const frame = { whole, safe: whole, pedals, notices };
  return [...pagesOf((pager) => ({ whole, ...layOutFlat(screen, { ...frame, pager }) }))];
}
