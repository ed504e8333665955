import type { Box } from '../../../control/input/targets';
import { COLOURS, TEXT_SIZES } from '../theme';
import { bottomOf, boxAt, centredAt, inset, rightOf, sharedArea } from './boxes';
import { isBackdrop, type Item } from './items';
import type { Layout } from './layout';
import { estimateWidth, LINE_HEIGHT, wrap } from './wrap';

const PADDING = 10;
const RIM = 4;
/** Tried in turn, as are the places across: the middle, the left and the right. */
const WIDTHS = [520, 340, 270, 180];
const ALONG = [0.5, 0, 1];
/** What it costs to cover each unit of area. A plain panel costs 1. */
const COSTS = { keptClear: 0.1, logo: 0.5, words: 1000, button: 100 };

function measure(area: Box, notice: string, size: number): { box: Box; lines: string[] } {
  const lines = wrap(notice, size, area.width - 2 * PADDING);
  const widest = Math.max(...lines.map((line) => estimateWidth(line, size)));
  const height = lines.length * size * LINE_HEIGHT + PADDING;
  return {
    box: centredAt(area, area.y, Math.min(area.width, widest + 2 * PADDING), height),
    lines,
  };
}

export function noticeBox(area: Box, notice: string, size: number = TEXT_SIZES.small): Box {
  return measure(area, notice, size).box;
}

/** Hangs a notice from the top of `area`. Returns its box. */
export function placeNotice(
  layout: Layout,
  area: Box,
  notice: string,
  size: number = TEXT_SIZES.small,
): Box {
  const { box, lines } = measure(area, notice, size);
  layout.panel(box, COLOURS.cream);
  layout.text(inset(box, PADDING / 2, 0), lines.join('\n'), { size, colour: COLOURS.night });
  return box;
}

function costOf({ kind }: Item): number {
  if (isBackdrop({ kind })) return 1;
  return kind === 'logo' || kind === 'button' ? COSTS[kind] : COSTS.words;
}

/** The room in `area` where a notice hides least, and whether it hides nothing there. */
export function roomForNotice(
  { items }: Layout,
  area: Box,
  notice: string,
  keptClear?: Box,
): { room: Box; isFree: boolean } {
  const obstacles = items
    .filter(({ box }) => box.width <= area.width)
    .map((item) => ({ box: inset(item.box, -RIM), cost: costOf(item) }));
  if (keptClear) obstacles.push({ box: keptClear, cost: COSTS.keptClear });
  const tops = [area.y, ...obstacles.map(({ box }) => bottomOf(box))].sort((a, b) => a - b);
  const edges = [...new Set(obstacles.map(({ box }) => rightOf(box)))];
  let best = { room: area, cost: Infinity };
  for (const most of WIDTHS) {
    const { width, height } = noticeBox({ ...area, width: Math.min(most, area.width) }, notice);
    const lefts = [
      ...ALONG.map((along) => area.x + (area.width - width) * along),
      ...edges.filter((x) => x + width <= rightOf(area)),
    ];
    for (const y of new Set(
      tops.filter((top) => top >= area.y && top + height <= bottomOf(area)),
    )) {
      const strip = { ...area, y, height };
      const level = obstacles.filter(({ box }) => sharedArea(box, strip) > 0);
      for (const x of lefts) {
        const box = boxAt(x, y, width, height);
        const cost = level.reduce((sum, one) => sum + one.cost * sharedArea(one.box, box), 0);
        // A hair wider, so that rounding cannot break its lines anew.
        if (cost < best.cost) best = { room: inset(box, -0.001, 0), cost };
        if (cost < 0.001) return { room: best.room, isFree: true };
      }
    }
  }
  const hides = ({ kind, box }: Item): boolean =>
    !isBackdrop({ kind }) && sharedArea(box, best.room) > 0;
  return { room: best.room, isFree: !items.some(hides) };
}
