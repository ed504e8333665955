import type { Box } from '../../../control/input/targets';
import type { Hud } from '../../../control/menus/hud';
import type { Pager, Screen } from '../../../control/menus/screen';
import { COLOURS, GAP, TEXT_SIZES, TOUCH_SIZE } from '../theme';
import { placeBar } from './bar';
import { bottomOf, boxAt, centredAt, centredIn, inset, rightOf } from './boxes';
import {
  LISTS_WIDTH,
  placeBanner,
  placeFeed,
  placeScoreboard,
  placeStandings,
  SCOREBOARD,
} from './hud';
import { Layout, noteBox } from './layout';
import { placePedals, type PedalSettings } from './pedals';
import { placeSheet } from './sheet';
import { placeTitle } from './title';
import { placeActions, ROW_HEIGHT } from './widgets';

const MARGIN = 10;
const CORNER_STEP = TOUCH_SIZE + GAP;
const BANNER_HEIGHT = 80;
/** Three lines of standings, which leave a narrow screen's arena in view. */
const NARROW_LISTS_HEIGHT = 81;
const WIDTHS = { dialog: 420, sheet: 600, side: 420, notice: 520 };

export interface FlatFrame {
  whole: Box;
  /** Clear of notches and rounded corners. */
  safe: Box;
  pager: Pager;
  pedals: PedalSettings;
  notices: readonly string[];
}

export interface FlatLayout {
  layout: Layout;
  /** The part of the screen that the arena should be centred in. */
  open: Box;
}

function placeCorners(
  layout: Layout,
  area: Box,
  { left, right }: NonNullable<Screen['corners']>,
): void {
  const rightStart = rightOf(area) + GAP - right.length * CORNER_STEP;
  for (const [buttons, start] of [[left, area.x] as const, [right, rightStart] as const]) {
    buttons.forEach((button, at) =>
      layout.button(boxAt(start + at * CORNER_STEP, area.y, TOUCH_SIZE), button, { tone: 'glass' }),
    );
  }
}

function placeDriving(layout: Layout, area: Box, screen: Screen, hud: Hud, frame: FlatFrame): void {
  const pedalSize = hud.pedals ? placePedals(layout, area, frame.pedals) : ROW_HEIGHT;
  const pedalsTop = bottomOf(area) - 2 * (pedalSize + GAP);
  const isWide = area.width >= SCOREBOARD.width + 4 * CORNER_STEP;
  const scoreTop = area.y + (isWide ? 0 : CORNER_STEP);
  placeScoreboard(layout, centredAt(area, scoreTop, SCOREBOARD.width, SCOREBOARD.height), hud);

  const sidesTop = scoreTop + CORNER_STEP;
  const sidesHeight = Math.min(
    pedalsTop - sidesTop,
    isWide ? area.height / 3 : NARROW_LISTS_HEIGHT,
  );
  const sides = boxAt(area.x, sidesTop, area.width, sidesHeight);
  const hasLists = hud.standings.length > 2;
  if (hasLists) {
    placeStandings(layout, sides, hud.standings);
    placeFeed(layout, sides, hud.feed);
  }
  if (screen.actions.length > 0) {
    placeActions(
      layout,
      centredAt(area, bottomOf(area) - ROW_HEIGHT, 220, ROW_HEIGHT),
      screen.actions,
    );
  }
  const between = inset(area, 2 * (pedalSize + GAP), 0);
  if (hud.hint) {
    const fitsBetween = between.width > 200 && screen.actions.length === 0;
    const room = fitsBetween ? between : inset(area, pedalSize + GAP, 0);
    const bottom = bottomOf(area) - (fitsBetween ? 0 : pedalSize + 2 * GAP);
    const y = bottom - noteBox(room, hud.hint).height;
    layout.note({ ...room, y }, hud.hint, COLOURS.sheet);
  }
  if (hud.banner) {
    const belowLists = isWide ? sidesTop - GAP : bottomOf(sides);
    const top = hasLists ? belowLists : scoreTop + SCOREBOARD.height;
    const width = isWide ? area.width - 2 * LISTS_WIDTH : area.width;
    placeBanner(layout, centredAt(area, top, width, BANNER_HEIGHT), hud.banner);
  }
}

/** Beside the arena on a wide screen, below it on a tall one. Returns what is left open. */
function placeSide(layout: Layout, area: Box, screen: Screen, { pager, whole }: FlatFrame): Box {
  if (area.width > area.height) {
    const width = Math.min(WIDTHS.side, area.width * 0.6);
    const side = { ...area, x: rightOf(area) - width, width };
    placeSheet(layout, side, screen, { pager, drop: 0.5, actionsFirst: false });
    return { ...whole, width: side.x };
  }
  const height = area.height * 0.66;
  const lower = centredAt(
    area,
    bottomOf(area) - height,
    Math.min(WIDTHS.sheet, area.width),
    height,
  );
  const sheet = placeSheet(layout, lower, screen, { pager, drop: 1, actionsFirst: false });
  return { ...whole, height: sheet.y };
}

function placeCentred(layout: Layout, area: Box, screen: Screen, frame: FlatFrame): void {
  const isDialog = screen.shape === 'dialog';
  const isWide = area.width > area.height;
  const corners = screen.corners ? 2 * CORNER_STEP : 0;
  const room = isWide ? inset(area, corners, 0) : inset(area, 0, corners / 2);
  const width = Math.min(room.width, isDialog ? WIDTHS.dialog : WIDTHS.sheet);
  const actionsFirst = isDialog && screen.body.some((widget) => widget.kind === 'button');
  const options = { pager: frame.pager, drop: 0.5, actionsFirst };
  placeSheet(layout, centredIn(room, width, room.height), screen, options);
}

/** Lays a screen out for a phone or a desktop window. */
export function layOutFlat(screen: Screen, frame: FlatFrame): FlatLayout {
  const layout = new Layout();
  const area = inset(frame.safe, MARGIN);
  const isCentred = screen.shape === 'dialog' || screen.shape === 'sheet';
  let open = frame.whole;

  if (isCentred) layout.panel(frame.whole, COLOURS.shade, { radius: 0 });
  if (screen.corners) placeCorners(layout, area, screen.corners);
  if (screen.hud && screen.shape === 'driving')
    placeDriving(layout, area, screen, screen.hud, frame);
  else if (screen.shape === 'title') placeTitle(layout, area, screen);
  else if (screen.shape === 'bar') placeBar(layout, area, screen);
  else if (screen.shape === 'side') open = placeSide(layout, area, screen, frame);
  else placeCentred(layout, area, screen, frame);
  layout.makeDefault(screen.actions[0]?.name);

  let y = area.y + SCOREBOARD.height + GAP;
  for (const notice of frame.notices) {
    const room = centredAt(area, y, Math.min(WIDTHS.notice, area.width), 0);
    y = bottomOf(layout.note(room, notice, COLOURS.cream, TEXT_SIZES.small)) + GAP / 2;
  }
  return { layout, open };
}

/** Layout units to CSS pixels: 1 on a phone, more on a bigger screen. */
export function scaleFor(width: number, height: number): number {
  const fit = Math.min(Math.max(width, height) / 900, Math.min(width, height) / 412);
  return Math.max(1, fit ** 0.75);
}
