import type { Box, Pedal, Target } from '../../../control/input/targets';
import type { Settings } from '../../../control/formats/saves/settings';
import type { IconName } from '../../../control/menus/screen';
import { COLOURS, GAP } from '../theme';
import { bottomOf, boxAt, centredIn, inset, middleOf, rightOf } from './boxes';
import { CORNER_STEP } from './corners';
import type { Layout } from './layout';

const SIZES = { small: 72, medium: 82, large: 100 };
/** With a floating stick, the boost button and the stick are this much larger than a pedal. */
const POINTING_SCALE = 1.3;
/** A tap nearer than this to a pedal was meant for the pedal. */
const CLEARANCE = 20;
/** Between the pedals, words and buttons need this much. */
const LEAST_SHELF_WIDTH = 150;
const ICONS: Record<Pedal, IconName> = {
  left: 'left',
  right: 'right',
  forward: 'up',
  back: 'down',
  boost: 'boost',
};
export const STICK = 'stick';

export type PedalSettings = Pick<Settings, 'steering' | 'leftHanded' | 'buttonSize'>;

/** The room that the pedals leave. */
export interface Footwell {
  /** The top of the controls at each side. */
  left: number;
  right: number;
  /** Hints and buttons are stacked up from the bottom of this. */
  shelf: Box;
  /** Beside the boost button, where the shelf lies between the pedals: room for a hint. */
  ledge?: Box;
}

/** The controls under each thumb, as a right-handed player has them. */
interface Clusters {
  steering: Box;
  driving: Box;
}

/** Puts a box where the player's hand wants it. */
type Hand = (box: Box) => Box;

function placePedal(layout: Layout, name: Pedal, box: Box): void {
  layout.control(
    { kind: 'pedal', name, box },
    { tone: name === 'boost' ? 'boost' : 'glass', form: 'pedal', icon: ICONS[name] },
  );
}

function placeThumbStick(layout: Layout, box: Box): void {
  const size = box.height;
  const arrow = (x: number): Box => centredIn(boxAt(x, box.y, size / 2, size), size / 3);
  layout.panel(inset(box, 0, GAP), COLOURS.glass, { radius: size });
  layout.icon(arrow(box.x), 'left', COLOURS.lilac);
  layout.icon(arrow(rightOf(box) - size / 2), 'right', COLOURS.lilac);
  layout.targets.push({ kind: 'stick', name: STICK, box });
  const look = { tone: 'plain', form: 'pedal', icon: 'wheel' } as const;
  layout.items.push({ kind: 'button', name: STICK, box: centredIn(box, size), ...look });
}

function placeButtons(
  layout: Layout,
  area: Box,
  size: number,
  hand: Hand,
  { steering }: PedalSettings,
): Clusters {
  const step = size + GAP;
  const isNarrow = area.width < 4 * step;
  const cell = (inward: number, upward: number): Box =>
    boxAt(rightOf(area) - size - inward * step, bottomOf(area) - size - upward * step, size);
  const back = cell(isNarrow ? 0 : 1, 0);
  const boost = cell(0, isNarrow ? 2 : 1);
  placePedal(layout, 'back', hand(back));
  placePedal(layout, 'forward', hand(cell(0, isNarrow ? 1 : 0)));
  placePedal(layout, 'boost', hand(boost));

  const pair = boxAt(area.x, back.y, size + step, size);
  const { x, y } = hand(pair);
  if (steering === 'stick') placeThumbStick(layout, hand(pair));
  if (steering === 'buttons') {
    placePedal(layout, 'left', boxAt(x, y, size));
    placePedal(layout, 'right', boxAt(x + step, y, size));
  }
  const driving = boxAt(back.x, boost.y, rightOf(area) - back.x, bottomOf(area) - boost.y);
  return { steering: pair, driving };
}

/** The floating stick has one half of a wide screen, and the lower half of an upright one. */
function placeField(layout: Layout, area: Box, size: number, hand: Hand): Clusters {
  const isOneHanded = area.height > area.width;
  const top = area.y + (isOneHanded ? area.height / 2 : CORNER_STEP);
  const field = boxAt(area.x, top, area.width / (isOneHanded ? 1 : 2), bottomOf(area) - top);
  const boost = boxAt(rightOf(area) - size, bottomOf(area) - size, size);
  const x = isOneHanded
    ? Math.min(middleOf(area) - size / 2, boost.x - size - 3 * GAP)
    : area.x + GAP;
  const rest = { ...boost, x };
  layout.targets.push({
    kind: 'field',
    name: STICK,
    box: hand(field),
    rest: hand(rest),
    isOneHanded,
  });
  placePedal(layout, 'boost', hand(boost));
  return { steering: rest, driving: boost };
}

function shelfBy(area: Box, { steering, driving }: Clusters): Box {
  const from = rightOf(steering) + CLEARANCE;
  const width = driving.x - CLEARANCE - from;
  if (width >= LEAST_SHELF_WIDTH) return { ...area, x: from, width };
  const isLevel = driving.y === steering.y;
  const above = isLevel ? area.width : area.width - steering.height - CLEARANCE;
  return boxAt(area.x, area.y, above, steering.y - CLEARANCE - area.y);
}

/** The control that a hint names. A stick stands in for the pedals that it replaces. */
export function hintedAmong(
  targets: readonly Target[],
  name: string | undefined,
): Target | undefined {
  const named = (wanted?: string): Target | undefined => targets.find((one) => one.name === wanted);
  return named(name) ?? (name && name in ICONS ? named(STICK) : undefined);
}

/** Steering under one thumb, driving under the other. */
export function placePedals(layout: Layout, area: Box, settings: PedalSettings): Footwell {
  const { steering, leftHanded, buttonSize } = settings;
  const most = Math.min((area.width - 4 * GAP) / 4, area.height / 4);
  const size = Math.max(SIZES.small, Math.min(SIZES[buttonSize], Math.floor(most)));
  const hand: Hand = (box) =>
    leftHanded ? { ...box, x: area.x + rightOf(area) - rightOf(box) } : box;
  const clusters =
    steering === 'point'
      ? placeField(layout, area, Math.round(size * POINTING_SCALE), hand)
      : placeButtons(layout, area, size, hand, settings);
  const tops = [clusters.steering.y, clusters.driving.y];
  const [left, right] = leftHanded ? tops.reverse() : tops;
  const shelf = shelfBy(area, clusters);
  const x = rightOf(area) - size - GAP - LEAST_SHELF_WIDTH;
  const ledge = boxAt(x, area.y, LEAST_SHELF_WIDTH, clusters.steering.y - GAP / 2 - area.y);
  const hasLedge = steering !== 'point' && shelf.height === area.height;
  return { left, right, shelf: hand(shelf), ledge: hasLedge ? hand(ledge) : undefined };
}
