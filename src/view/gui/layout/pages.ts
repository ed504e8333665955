import type { Widget } from '../../../control/menus/screen';
import { familyOf, heightOf, leastWidthOf, linesOf, type Density } from './sizes';
import { LINE_HEIGHT } from './wrap';

const MOST_QR_HEIGHT = 330;

export interface Row {
  widgets: Widget[];
  columns: number;
  height: number;
  gapAfter: number;
}

/** What a page has for the body of a screen. */
export interface PageRoom {
  width: number;
  height: number;
  density: Density;
}

export const isWarning = (widget: Widget): boolean =>
  widget.kind === 'paragraph' && widget.icon === 'warning';

export const heightOfRows = (rows: readonly Row[]): number =>
  rows.reduce((sum, row) => sum + row.height + row.gapAfter, 0) - (rows.at(-1)?.gapAfter ?? 0);

function chunksOf<Thing>(things: readonly Thing[], size: number): Thing[][] {
  const count = Math.ceil(things.length / size);
  return Array.from({ length: count }, (_, at) => things.slice(at * size, (at + 1) * size));
}

/** Cuts a paragraph or a podium that is taller than a page into several. */
function piecesOf(widget: Widget, { width, height, density }: PageRoom): Widget[] {
  if (widget.kind === 'podium' && height < density.podium)
    return widget.steps.map((step) => ({ kind: 'placing', ...step }));
  if (widget.kind !== 'paragraph') return [widget];
  const most = Math.max(1, Math.floor(height / (density.text * LINE_HEIGHT)));
  const chunks = chunksOf(linesOf(widget, width, density), most);
  return chunks.map((lines) => ({ ...widget, text: lines.join('\n') }));
}

/** Neighbours of one family. */
function runsOf(widgets: readonly Widget[]): Widget[][] {
  const runs: Widget[][] = [];
  for (const widget of widgets) {
    const run = runs.at(-1);
    if (run && familyOf(run[0]) === familyOf(widget)) run.push(widget);
    else runs.push([widget]);
  }
  return runs;
}

function rowsOf(run: Widget[], { width, height, density }: PageRoom): Row[] {
  const { gap, listGap } = density;
  const least = Math.max(...run.map((widget) => leastWidthOf(widget, density)));
  const most = Math.max(1, Math.floor((width + gap) / (least + gap)));
  // Even rows look better than a full row with a straggler under it.
  const columns = Math.ceil(run.length / Math.ceil(run.length / most));
  return chunksOf(run, columns).map((widgets) => {
    const [first] = widgets;
    const isListed =
      first.kind === 'row' ||
      first.kind === 'placing' ||
      (first.kind === 'paragraph' && first.icon);
    const isLast = widgets.at(-1) === run.at(-1);
    const grown = first.kind === 'qr' ? Math.min(height, MOST_QR_HEIGHT) : 0;
    return {
      widgets,
      columns,
      height: Math.max(grown, ...widgets.map((widget) => heightOf(widget, width, density))),
      gapAfter: isListed && !isLast ? listGap : gap,
    };
  });
}

function fillPages(widgets: readonly Widget[], room: PageRoom): Row[][] {
  const pages: Row[][] = [[]];
  const fits = (rows: Row[]): boolean => heightOfRows(rows) <= room.height;
  for (const run of runsOf(widgets.flatMap((widget) => piecesOf(widget, room)))) {
    const rows = rowsOf(run, room);
    const [first] = run;
    const heading = first.kind === 'row' && !first.driver ? rows.slice(0, 1) : [];
    // A table or a palette that fits on one page is not cut, and no heading is left by itself.
    // But a table does not leave a page bare behind it.
    const isPageUsed = heightOfRows(pages[pages.length - 1]) > room.height / 3;
    const isWhole = fits(rows) && (first.kind === 'row' ? isPageUsed : first.kind === 'swatch');
    const opening = isWhole ? rows.length : heading.length + 1;
    for (const block of [rows.slice(0, opening), ...chunksOf(rows.slice(opening), 1)]) {
      const page = pages[pages.length - 1];
      if (page.length === 0 || fits([...page, ...block])) page.push(...block);
      else pages.push(block[0] === rows[0] ? block : [...heading, ...block]);
    }
  }
  return pages;
}

/** Shares a body out over pages. Warnings give way to the controls that they would push off. */
export function paginate(body: readonly Widget[], room: PageRoom): Row[][] {
  const pages = fillPages(body, room);
  const later = pages.slice(1).flatMap((rows) => rows.flatMap((row) => row.widgets));
  if (!body.some(isWarning) || !later.some((widget) => 'name' in widget)) return pages;
  const afterControls = body.findLastIndex((widget) => 'name' in widget) + 1;
  const before = body.slice(0, afterControls);
  const others = before.filter((widget) => !isWarning(widget));
  return fillPages([...others, ...before.filter(isWarning), ...body.slice(afterControls)], room);
}
