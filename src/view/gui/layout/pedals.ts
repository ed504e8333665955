import type { Box, Pedal } from '../../../control/input/targets';
import type { Settings } from '../../../control/formats/saves/settings';
import type { IconName } from '../../../control/menus/screen';
import { COLOURS, GAP } from '../theme';
import { bottomOf, boxAt, centredIn, inset, rightOf } from './boxes';
import type { Layout } from './layout';

const SIZES = { small: 72, medium: 82, large: 100 };
const ICONS: Record<Pedal, IconName> = {
  left: 'left',
  right: 'right',
  forward: 'up',
  back: 'down',
  boost: 'boost',
};
export const STICK = 'stick';

export type PedalSettings = Pick<Settings, 'steering' | 'leftHanded' | 'buttonSize'>;

/** Steering under one thumb, driving under the other. Returns the size of a pedal. */
export function placePedals(layout: Layout, area: Box, settings: PedalSettings): number {
  const fourAcross = (area.width - 4 * GAP) / 4;
  const size = Math.max(
    SIZES.small,
    Math.min(SIZES[settings.buttonSize], fourAcross, area.height / 4),
  );
  const step = size + GAP;
  const isNarrow = fourAcross < SIZES.small;

  /** Counts pedals in from the bottom corner of one side. */
  const cell = (side: 'left' | 'right', inward: number, upward: number): Box => {
    const x = side === 'left' ? area.x + inward * step : rightOf(area) - size - inward * step;
    return boxAt(x, bottomOf(area) - size - upward * step, size);
  };
  const place = (name: Pedal, box: Box): void =>
    layout.control(
      { kind: 'pedal', name, box },
      { tone: name === 'boost' ? 'boost' : 'glass', form: 'pedal', icon: ICONS[name] },
    );

  const driving = settings.leftHanded ? 'left' : 'right';
  place('back', isNarrow ? cell(driving, 0, 0) : cell(driving, 1, 0));
  place('forward', cell(driving, 0, isNarrow ? 1 : 0));
  place('boost', cell(driving, 0, isNarrow ? 2 : 1));

  const left = settings.leftHanded ? cell('right', 1, 0) : cell('left', 0, 0);
  if (settings.steering === 'buttons') {
    place('left', left);
    place('right', { ...left, x: left.x + step });
  } else if (settings.steering === 'stick') {
    const box = { ...left, width: size + step };
    const arrow = (x: number): Box => centredIn(boxAt(x, box.y, size / 2, size), size / 3);
    layout.panel(inset(box, 0, GAP), COLOURS.glass, { radius: size });
    layout.icon(arrow(box.x), 'left', COLOURS.lilac);
    layout.icon(arrow(rightOf(box) - size / 2), 'right', COLOURS.lilac);
    layout.targets.push({ kind: 'stick', name: STICK, box });
    const knob = centredIn(box, size);
    layout.items.push({
      kind: 'button',
      name: STICK,
      box: knob,
      tone: 'plain',
      form: 'pedal',
      icon: 'wheel',
    });
  }
  return size;
}
