import type { Box } from '../../../control/input/targets';
import type { Pager, Screen } from '../../../control/menus/screen';
import { COLOURS, GAP } from '../theme';
import { heightOfAside, placeAside } from './aside';
import { placeBar } from './bar';
import { bottomOf, boxAt, centredAt, centredIn, inset, rightOf } from './boxes';
import { CORNER_STEP, cornersWidthOf, placeCorners } from './corners';
import { placeMatchHud } from './driving';
import { Layout } from './layout';
import { placeLobby } from './lobby';
import { noticeBox, placeNotice, roomForNotice } from './notices';
import { placePedals, type Footwell, type PedalSettings } from './pedals';
import { isGallery, LEAST_SHEET_HEIGHT, placeSheet } from './sheet';
import { placeTitle } from './title';
import { placeTrail } from './trail';

const MARGIN = 10;
/** Android takes a swipe that begins nearer to the side than this for Back. */
const BACK_SWIPE_STRIP = 24;
const WIDTHS = { dialog: 420, sheet: 600, side: 420, gallery: 540 };
/** A podium, a line and the actions. */
const LEAST_UPRIGHT_SIDE = 280;
/** The share of the screen, across and down, where the camera keeps the player's car. */
const MIDDLE_SHARE = 0.34;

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

/** Beside the arena on a wide screen, below it on a tall one. Returns what is left open. */
function placeSide(layout: Layout, area: Box, screen: Screen, frame: FlatFrame): Box {
  const { pager, whole } = frame;
  const isWide = whole.width > whole.height;
  const width = isWide
    ? Math.min(isGallery(screen) ? WIDTHS.gallery : WIDTHS.side, area.width * 0.66)
    : Math.min(WIDTHS.sheet, area.width);
  const beside = { ...area, width: area.width - width - GAP };
  const asideWidth = isWide ? Math.min(WIDTHS.sheet, beside.width) : width;
  const { aside = [] } = screen;
  const asideRoom = aside.length > 0 ? heightOfAside(aside, asideWidth) + GAP : 0;
  const spare = area.height - CORNER_STEP - (isWide ? 0 : LEAST_SHEET_HEIGHT);
  if (asideRoom > spare + GAP) {
    const folded = { ...screen, body: [...screen.body, ...aside], aside: undefined };
    return placeSide(layout, area, folded, frame);
  }
  if (isWide) {
    const side = { ...area, x: rightOf(area) - width, width };
    placeSheet(layout, side, screen, { pager, drop: 0.5, actionsFirst: false });
    if (asideRoom > 0) placeAside(layout, centredIn(beside, asideWidth, area.height), aside);
    return { ...whole, width: side.x, height: whole.height - asideRoom };
  }
  const share = asideRoom > 0 ? area.height * 0.78 - asideRoom : area.height * 0.66;
  const height = Math.max(
    share,
    Math.min(LEAST_UPRIGHT_SIDE, area.height - CORNER_STEP - asideRoom),
  );
  const lower = centredAt(area, bottomOf(area) - height, width, height);
  const sheet = placeSheet(layout, lower, screen, { pager, drop: 1, actionsFirst: false });
  if (asideRoom > 0) placeAside(layout, { ...sheet, y: sheet.y - GAP, height: 0 }, aside);
  return { ...whole, height: sheet.y - asideRoom };
}

function placeCentred(
  layout: Layout,
  area: Box,
  screen: Screen,
  { pager, whole }: FlatFrame,
): void {
  const isDialog = screen.shape === 'dialog';
  const room =
    whole.width > whole.height
      ? inset(area, cornersWidthOf(screen), 0)
      : inset(area, 0, screen.corners ? CORNER_STEP : 0);
  const width = Math.min(room.width, isDialog ? WIDTHS.dialog : WIDTHS.sheet);
  const actionsFirst = isDialog && screen.body.some((widget) => widget.kind === 'button');
  placeSheet(layout, centredIn(room, width, room.height), screen, {
    pager,
    drop: 0.5,
    actionsFirst,
  });
}

function placeFootwell(layout: Layout, area: Box, screen: Screen, frame: FlatFrame): Footwell {
  if (screen.shape === 'driving' && screen.hud?.pedals) {
    const x = Math.max(area.x, BACK_SWIPE_STRIP);
    const right = Math.min(rightOf(area), frame.whole.width - BACK_SWIPE_STRIP);
    return placePedals(layout, { ...area, x, width: right - x }, frame.pedals);
  }
  const floor = screen.shape === 'bar' ? placeBar(layout, area, screen).y - GAP : bottomOf(area);
  const width = Math.min(WIDTHS.dialog, area.width);
  return { left: floor, right: floor, shelf: centredAt(area, area.y, width, floor - area.y) };
}

/** A sheet keeps clear of a strip along the bottom, `kept` high. */
function layOutScreen(screen: Screen, frame: FlatFrame, kept: number): FlatLayout {
  const layout = new Layout();
  const area = inset(frame.safe, MARGIN);
  const sheetArea = { ...area, height: area.height - kept };
  const isCentred = screen.shape === 'dialog' || screen.shape === 'sheet';
  let open = frame.whole;

  if (isCentred) layout.panel(frame.whole, COLOURS.shade, { radius: 0 });
  placeCorners(layout, area, screen);
  if (isCentred) placeCentred(layout, sheetArea, screen, frame);
  else if (screen.shape === 'side') open = placeSide(layout, sheetArea, screen, frame);
  else if (screen.shape === 'map')
    placeTrail(layout, screen, { ...frame, area: sheetArea, isPanel: false });
  else if (screen.shape === 'title') placeTitle(layout, area, screen);
  else {
    const footwell = placeFootwell(layout, area, screen, frame);
    const { hud } = screen;
    if (screen.shape === 'bar') open = { ...open, height: bottomOf(footwell.shelf) + 2 * GAP };
    if (hud?.invitation)
      placeLobby(layout, area, screen, { ...hud, invitation: hud.invitation }, footwell);
    else if (hud) placeMatchHud(layout, area, screen, hud, footwell);
  }
  layout.makeDefault(screen.actions[0]?.name);
  return { layout, open };
}

/** Shortens a sheet, and puts under it as many notices as there is room for. */
function layOutAboveNotices(screen: Screen, frame: FlatFrame): FlatLayout {
  const area = inset(frame.safe, MARGIN);
  const spare = area.height - LEAST_SHEET_HEIGHT;
  const shown: string[] = [];
  let kept = 0;
  for (const notice of frame.notices) {
    const needed = kept + noticeBox(area, notice).height + GAP / 4;
    if (needed > spare && shown.length > 0) break;
    shown.push(notice);
    kept = needed;
  }
  const laidOut = layOutScreen(screen, frame, Math.min(kept, spare));
  let y = bottomOf(area) - kept;
  for (const notice of shown) {
    y = bottomOf(placeNotice(laidOut.layout, boxAt(area.x, y + GAP / 4, area.width, 0), notice));
  }
  return laidOut;
}

/** Lays a screen out for a phone or a desktop window. It gives way to a notice that finds no room. */
export function layOutFlat(screen: Screen, frame: FlatFrame): FlatLayout {
  const laidOut = layOutScreen(screen, frame, 0);
  const { whole, safe, notices } = frame;
  const isSheet = ['dialog', 'sheet', 'side', 'map'].includes(screen.shape);
  const middle = centredIn(whole, whole.width * MIDDLE_SHARE, whole.height * MIDDLE_SHARE);
  const { hud } = screen;
  const keptClear = hud ? middle : undefined;
  for (const notice of notices) {
    const { room, isFree } = roomForNotice(laidOut.layout, inset(safe, MARGIN), notice, keptClear);
    if (isSheet && !isFree) return layOutAboveNotices(screen, frame);
    if (!isFree && (hud?.banner || hud?.hint))
      return layOutFlat({ ...screen, hud: { ...hud, banner: undefined, hint: undefined } }, frame);
    placeNotice(laidOut.layout, room, notice);
  }
  return laidOut;
}

/** Layout units to CSS pixels: 1 on a phone, more on a bigger screen. */
export function scaleFor(width: number, height: number): number {
  const fit = Math.min(Math.max(width, height) / 900, Math.min(width, height) / 412);
  return Math.max(1, fit ** 0.75);
}
