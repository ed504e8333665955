import type { Box } from '../../../control/input/targets';
import type { Pager, Screen, Widget } from '../../../control/menus/screen';
import { COLOURS, GAP, TEXT_SIZES, TOUCH_SIZE } from '../theme';
import { bottomOf, boxAt, columnsOf, inset, rightOf } from './boxes';
import type { Layout } from './layout';
import { heightOf, leastWidthOf, placeActions, placeWidget } from './widgets';

const PADDING = 12;
const ACTIONS_HEIGHT = 58;
const TABLE_GAP = 3;

export interface SheetOptions {
  pager: Pager;
  /** Where a sheet shorter than its area sits: 0 at the top, 1 at the bottom. */
  drop: number;
  actionsFirst: boolean;
}

interface Row {
  widgets: Widget[];
  columns: number;
  height: number;
  gapAfter: number;
}

function rowsOf(widgets: readonly Widget[], width: number): Row[] {
  const rows: Row[] = [];
  for (const widget of widgets) {
    const least = leastWidthOf(widget);
    const row = rows.at(-1);
    const height = heightOf(widget, width);
    if (row && leastWidthOf(row.widgets[0]) === least && row.widgets.length < row.columns) {
      row.widgets.push(widget);
      row.height = Math.max(row.height, height);
    } else {
      const alike = widgets.filter((other) => leastWidthOf(other) === least).length;
      const most = Math.max(1, Math.floor((width + GAP) / (least + GAP)));
      // Even rows look better than a full row with a straggler under it.
      const columns = Math.ceil(alike / Math.ceil(alike / most));
      const gapAfter = widget.kind === 'row' ? TABLE_GAP : GAP;
      rows.push({ widgets: [widget], columns, height, gapAfter });
    }
  }
  return rows;
}

const heightOfRows = (rows: Row[]): number =>
  rows.reduce((sum, row) => sum + row.height + row.gapAfter, 0) - (rows.at(-1)?.gapAfter ?? 0);

function pagesOf(rows: Row[], room: number): Row[][] {
  const pages: Row[][] = [[]];
  for (const row of rows) {
    const page = pages[pages.length - 1];
    if (page.length > 0 && heightOfRows([...page, row]) > room) pages.push([row]);
    else page.push(row);
  }
  return pages;
}

function placeHeader(layout: Layout, box: Box, screen: Screen, pager: Pager, pages: number): void {
  const square = (x: number): Box => boxAt(x, box.y, TOUCH_SIZE);
  const step = TOUCH_SIZE + GAP;
  // A screen with corner buttons has its way back among them.
  const act = screen.corners ? undefined : screen.back;
  if (act) {
    const back = { name: 'go-back', act };
    layout.button(square(box.x), back, { tone: 'plain', icon: 'back' });
  }
  const left = act ? step : 0;
  const right = pages > 1 ? step + GAP : left;
  const titleBox = boxAt(box.x + left, box.y, box.width - left - right, box.height);
  layout.text(titleBox, screen.title ?? '', { size: TEXT_SIZES.title, colour: COLOURS.sun });
  if (pages > 1) {
    layout.button(
      boxAt(rightOf(box) - step, box.y, step, TOUCH_SIZE),
      { name: 'next-page', act: () => pager.turnTo((pager.page + 1) % pages) },
      { tone: 'on', form: 'tile', icon: 'down', label: `${pager.page + 1} / ${pages}` },
    );
  }
}

/** A panel with a heading, the screen's body and its actions. Returns the panel's box. */
export function placeSheet(layout: Layout, area: Box, screen: Screen, options: SheetOptions): Box {
  const inner = inset(area, PADDING);
  const hasHeader = screen.title !== undefined;
  const headerRoom = hasHeader ? TOUCH_SIZE + GAP : 0;
  const actionsRoom = screen.actions.length > 0 ? ACTIONS_HEIGHT + GAP : 0;
  const pages = pagesOf(rowsOf(screen.body, inner.width), inner.height - headerRoom - actionsRoom);
  const pager = { ...options.pager, page: Math.min(options.pager.page, pages.length - 1) };

  // Every page is as tall as the tallest, so the buttons stay under the finger.
  const height = headerRoom + Math.max(...pages.map(heightOfRows)) + actionsRoom + 2 * PADDING;
  const sheet = boxAt(area.x, area.y + (area.height - height) * options.drop, area.width, height);
  const content = inset(sheet, PADDING);
  layout.panel(sheet, COLOURS.sheet, { border: COLOURS.violet });

  let y = content.y + headerRoom;
  if (actionsRoom) {
    const top = options.actionsFirst ? y : bottomOf(content) - ACTIONS_HEIGHT;
    placeActions(layout, boxAt(content.x, top, content.width, ACTIONS_HEIGHT), screen.actions);
    if (options.actionsFirst) y += actionsRoom;
  }
  for (const row of pages[pager.page]) {
    const cells = columnsOf(boxAt(content.x, y, content.width, row.height), row.columns);
    row.widgets.forEach((widget, at) => placeWidget(layout, cells[at], widget));
    y += row.height + row.gapAfter;
  }
  if (hasHeader)
    placeHeader(layout, { ...content, height: TOUCH_SIZE }, screen, pager, pages.length);
  layout.makeDefault(screen.actions[0]?.name);
  return sheet;
}
