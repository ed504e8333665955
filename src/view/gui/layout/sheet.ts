import type { Box } from '../../../control/input/targets';
import type { Pager, Screen } from '../../../control/menus/screen';
import { clamp } from '../../../model/arithmetic';
import { COLOURS, GAP, TEXT_SIZES, TOUCH_SIZE } from '../theme';
import { bottomOf, boxAt, columnsOf, inset, rightOf } from './boxes';
import type { Layout } from './layout';
import { heightOfRows, isWarning, paginate, type Row } from './pages';
import { ROOMY, TIGHT, type Density } from './sizes';
import { placeActions, placeWidget } from './widgets';
import { estimateWidth, LINE_HEIGHT, wrap } from './wrap';

/** A heading, one row and the actions. */
export const LEAST_SHEET_HEIGHT = 2 * (TIGHT.padding + TIGHT.gap + TOUCH_SIZE) + TIGHT.picture;

/** A podium takes up this much of what its page has to spare. */
const PODIUM_GROWTH = 52;

const HAIR = 1e-6;

export interface SheetOptions {
  pager: Pager;
  /** Where a sheet shorter than its area sits: 0 at the top, 1 at the bottom. */
  drop: number;
  actionsFirst: boolean;
  /** Of these, the first that needs the fewest pages is used. */
  densities?: readonly Density[];
}

interface Packing {
  density: Density;
  headerRoom: number;
  actionsRoom: number;
  pages: Row[][];
  /** Every page is as tall as the tallest, so the buttons stay under the finger. */
  height: number;
}

/** Rows of pictures to choose from need a wider panel. */
export const isGallery = ({ body }: Screen): boolean => body.some(({ kind }) => kind === 'picture');

/** A screen with corner buttons has its way back among them. */
const backOf = (screen: Screen): Screen['back'] => (screen.corners ? undefined : screen.back);

function pack(area: Box, screen: Screen, density: Density, hasPager = false): Packing {
  const { width, height } = inset(area, density.padding);
  const titleHeight = hasPager || backOf(screen) ? TOUCH_SIZE : density.bareTitle;
  const headerRoom = hasPager || screen.title !== undefined ? titleHeight + density.gap : 0;
  const actionsRoom = screen.actions.length > 0 ? density.actions + density.gap : 0;
  const taken = headerRoom + actionsRoom;
  const pages = paginate(screen.body, { width, height: height - taken, density });
  if (pages.length > 1 && !hasPager) return pack(area, screen, density, true);
  const podium = pages[0].find(({ widgets }) => widgets[0].kind === 'podium');
  if (podium) podium.height += clamp(height - taken - heightOfRows(pages[0]), 0, PODIUM_GROWTH);
  const whole = taken + Math.max(...pages.map(heightOfRows)) + 2 * density.padding;
  return { density, headerRoom, actionsRoom, pages, height: whole };
}

function bestPacking(area: Box, screen: Screen, [first, ...others]: readonly Density[]): Packing {
  const packing = pack(area, screen, first);
  const fits = packing.height <= area.height + HAIR;
  if (others.length === 0 || (fits && packing.pages.length === 1)) return packing;
  const other = bestPacking(area, screen, others);
  return fits && packing.pages.length <= other.pages.length ? packing : other;
}

/** One that has a long name in it takes two small lines. */
function placeHeading(layout: Layout, box: Box, title: string): void {
  const size = Math.min(TEXT_SIZES.small, box.height / (2 * LINE_HEIGHT));
  const width = estimateWidth(title, size);
  const lines = width > box.width ? wrap(title, size, Math.max(box.width, 0.6 * width)) : [];
  if (lines.length === 2) layout.text(box, lines.join('\n'), { size, colour: COLOURS.sun });
  else layout.text(box, title, { size: TEXT_SIZES.title, colour: COLOURS.sun });
}

function placeHeader(layout: Layout, box: Box, screen: Screen, pager: Pager, pages: Row[][]): void {
  const step = TOUCH_SIZE + GAP;
  const act = backOf(screen);
  if (act) {
    const back = { name: 'go-back', act };
    layout.button(boxAt(box.x, box.y, TOUCH_SIZE), back, { tone: 'plain', icon: 'back' });
  }
  const left = act ? step : 0;
  const right = pages.length > 1 ? step + GAP : left;
  const titleBox = boxAt(box.x + left, box.y, box.width - left - right, box.height);
  placeHeading(layout, titleBox, screen.title ?? '');
  if (pages.length === 1) return;
  const later = pages.slice(pager.page + 1).flat();
  const icon = later.some((row) => row.widgets.some(isWarning)) ? 'warning' : 'down';
  layout.button(
    boxAt(rightOf(box) - step, box.y, step, TOUCH_SIZE),
    { name: 'next-page', act: () => pager.turnTo((pager.page + 1) % pages.length) },
    { tone: 'on', form: 'tile', icon, label: `${pager.page + 1} / ${pages.length}` },
  );
}

/** A panel with a heading, the screen's body and its actions. Returns the panel's box. */
export function placeSheet(layout: Layout, area: Box, screen: Screen, options: SheetOptions): Box {
  const packing = bestPacking(area, screen, options.densities ?? [ROOMY, TIGHT]);
  const { density, headerRoom, actionsRoom, pages, height } = packing;
  const pager = { ...options.pager, page: Math.min(options.pager.page, pages.length - 1) };
  const sheet = boxAt(area.x, area.y + (area.height - height) * options.drop, area.width, height);
  const content = inset(sheet, density.padding);
  layout.panel(sheet, COLOURS.sheet, { border: COLOURS.violet });

  let y = content.y + headerRoom;
  if (actionsRoom) {
    const top = options.actionsFirst ? y : bottomOf(content) - density.actions;
    placeActions(layout, boxAt(content.x, top, content.width, density.actions), screen.actions);
    if (options.actionsFirst) y += actionsRoom;
  }
  for (const row of pages[pager.page]) {
    const cells = columnsOf({ ...content, y, height: row.height }, row.columns, density.gap);
    row.widgets.forEach((widget, at) => placeWidget(layout, cells[at], widget, density));
    y += row.height + row.gapAfter;
  }
  if (headerRoom)
    placeHeader(layout, { ...content, height: headerRoom - density.gap }, screen, pager, pages);
  layout.makeDefault(screen.actions[0]?.name);
  return sheet;
}
