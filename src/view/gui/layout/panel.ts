import { distanceTo, type Box } from '../../../control/input/targets';
import type { Hud } from '../../../control/menus/hud';
import type { Notice, Pager, Screen } from '../../../control/menus/screen';
import { COLOURS, GAP, TEXT_SIZES } from '../theme';
import { placeBar } from './bar';
import { boxAt, centredAt, centredIn, middleOf } from './boxes';
import { placeBanner, placeScoreboard } from './hud';
import { Layout } from './layout';
import { noticeBox, placeNotice } from './notices';
import { placeSheet } from './sheet';
import { ROOMY } from './sizes';
import { placeActions, ROW_HEIGHT } from './widgets';

/** In layout units. */
export const PANEL = boxAt(0, 0, 540, 540);
/** Notices go above this. */
const MENU_AREA = boxAt(0, 130, PANEL.width, PANEL.height - 130);
const NARROW_WIDTH = 430;
const BANNER_HEIGHT = 130;
/** No control but the default comes this near to straight ahead. */
const CLEARANCE = 20;

export interface PanelLayout {
  layout: Layout;
  /** What a press counts as being on. */
  box: Box;
  /** The point that stands straight ahead of the player. */
  anchor: { x: number; y: number };
}

const centreOf = (box: Box): PanelLayout['anchor'] => ({
  x: middleOf(box),
  y: box.y + box.height / 2,
});

/** All of it is above the horizon, clear of the road. */
function placeDriving(layout: Layout, screen: Screen, { banner, hint }: Hud): Box {
  const below = MENU_AREA.y + BANNER_HEIGHT;
  if (banner) placeBanner(layout, { ...MENU_AREA, height: BANNER_HEIGHT }, banner);
  if (hint) layout.note({ ...MENU_AREA, y: below }, hint, COLOURS.sheet, TEXT_SIZES.large);
  const action = centredAt(MENU_AREA, below + 1.4 * ROW_HEIGHT, 220, ROW_HEIGHT);
  if (screen.actions.length > 0) placeActions(layout, action, screen.actions);
  return action;
}

function placeMenu(layout: Layout, screen: Screen, pager: Pager): Box {
  const width = screen.shape === 'sheet' ? PANEL.width : NARROW_WIDTH;
  const area = centredIn(MENU_AREA, width, MENU_AREA.height);
  if (screen.hud) placeScoreboard(layout, { ...area, y: area.y + BANNER_HEIGHT + GAP }, screen.hud);
  if (screen.shape === 'bar') return placeBar(layout, { ...area, height: BANNER_HEIGHT }, screen);
  const actionsFirst = screen.body.some(({ kind }) => kind !== 'paragraph' && kind !== 'row');
  return placeSheet(layout, area, screen, { pager, drop: 0, actionsFirst, densities: [ROOMY] });
}

/** The middle of the panel, unless a press there would take something other than the default. */
function anchorOf({ targets: [first, ...others] }: Layout, box: Box): PanelLayout['anchor'] {
  const centre = centreOf(box);
  const isTaken = others.some((target) => distanceTo(target.box, centre.x, centre.y) < CLEARANCE);
  return isTaken ? centreOf(first.box) : centre;
}

/** Lays a screen out for a panel in VR. */
export function layOutPanel(screen: Screen, pager: Pager, notices: readonly Notice[]): PanelLayout {
  const layout = new Layout();
  const hud = screen.shape === 'driving' ? screen.hud : undefined;
  const box = hud ? placeDriving(layout, screen, hud) : placeMenu(layout, screen, pager);
  layout.makeDefault(screen.actions[0]?.name);

  let bottom = MENU_AREA.y;
  for (const notice of notices) {
    const y = bottom - GAP - noticeBox(PANEL, notice, TEXT_SIZES.body).height;
    if (y >= 0) bottom = placeNotice(layout, { ...PANEL, y }, notice, TEXT_SIZES.body).y;
  }
  const anchor = screen.actions.length > 0 && !hud ? anchorOf(layout, box) : centreOf(box);
  return { layout, box, anchor };
}
