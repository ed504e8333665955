import type { Box } from '../../../control/input/targets';
import type { Widget } from '../../../control/menus/screen';
import { bottomOf, columnsOf } from './boxes';
import type { Layout } from './layout';
import { heightOfRows, paginate, type Row } from './pages';
import { ASIDE } from './sizes';
import { placeWidget } from './widgets';

function rowsOf(widgets: readonly Widget[], width: number): Row[] {
  return paginate(widgets, { width, height: Infinity, density: ASIDE })[0];
}

export function heightOfAside(widgets: readonly Widget[], width: number): number {
  return heightOfRows(rowsOf(widgets, width));
}

/** Stands widgets on the floor of `area`, with no panel behind them. */
export function placeAside(layout: Layout, area: Box, widgets: readonly Widget[]): void {
  const rows = rowsOf(widgets, area.width);
  let y = bottomOf(area) - heightOfRows(rows);
  for (const row of rows) {
    const cells = columnsOf({ ...area, y, height: row.height }, row.columns, ASIDE.gap);
    row.widgets.forEach((widget, at) => placeWidget(layout, cells[at], widget, ASIDE));
    y += row.height + row.gapAfter;
  }
}
