import { clamp } from '../../../model/arithmetic';
import { distanceTo, type Box } from '../../../control/input/targets';
import type { Hud } from '../../../control/menus/hud';
import type { Pager, Screen } from '../../../control/menus/screen';
import { COLOURS, GAP, TEXT_SIZES } from '../theme';
import { placeBar } from './bar';
import { boxAt, centredAt, centredIn, inset, middleOf } from './boxes';
import { placeBriefing } from './briefing';
import { placeBanner, placeScoreboard, placeStandings, STANDINGS_ROOM } from './hud';
import { Layout } from './layout';
import { LOBBY_CARD_HEIGHT, placeLobbyCard } from './lobby';
import { noticeBox, placeNotice } from './notices';
import { isGallery, placeSheet } from './sheet';
import { ROOMY } from './sizes';
import { placeTrail } from './trail';
import { placeActions, ROW_HEIGHT } from './widgets';

/** In layout units. */
export const PANEL = boxAt(0, 0, 540, 540);
/** Notices go above this. */
const MENU_AREA = boxAt(0, 130, PANEL.width, PANEL.height - 130);
const NARROW_WIDTH = 430;
const BANNER_HEIGHT = 130;
/** No control but the default comes this near to straight ahead. */
const CLEARANCE = 20;
/** A panel stands this far to the right of an exhibit, so that a narrow lens shows both. */
const BESIDE_EXHIBIT = 50;
/** While driving, this far down the panel is straight ahead. */
const HORIZON = 360;
/** Seven degrees. A driver's gaze does not stray this far up, so a boost takes nothing that lies above. */
const BOOST_CLEARANCE = 50;
const READ_ONLY = ['paragraph', 'row', 'podium', 'placing', 'card', 'crowd'];
/** A round's card stands just under the count. */
const BRIEFING_FLOOR = HORIZON - 12;
const SECOND_ACTION = { width: 280, rise: 64 };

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

/** A watcher has no dashboard, nor has one of several players. */
function placeWatchersBoard(layout: Layout, hud: Hud): void {
  const { width, step } = STANDINGS_ROOM;
  const board = placeScoreboard(layout, { ...PANEL, y: HORIZON - ROW_HEIGHT / 2 }, hud);
  if (hud.standings.length > 2)
    placeStandings(layout, boxAt(GAP, board.y, width, 5 * step), hud.standings);
}

/** A driver's is all above the horizon, clear of the road. */
function placeDriving(layout: Layout, screen: Screen, hud: Hud): Box {
  const ahead = centredAt(PANEL, HORIZON - ROW_HEIGHT / 2, 220, ROW_HEIGHT);
  const floor = HORIZON - BOOST_CLEARANCE;
  if (hud.invitation) {
    const card = boxAt(0, floor - LOBBY_CARD_HEIGHT, PANEL.width, LOBBY_CARD_HEIGHT);
    placeLobbyCard(layout, card, screen, hud);
    return ahead;
  }
  const { banner, hint, standings } = hud;
  const { actions } = screen;
  const isRaised = actions.at(0)?.onPurpose;
  const y = isRaised ? floor + GAP : MENU_AREA.y + BANNER_HEIGHT;
  if (banner) placeBanner(layout, { ...MENU_AREA, height: BANNER_HEIGHT }, banner);
  if (hint && hud.hintPicture)
    placeBriefing(layout, { ...MENU_AREA, y: 0, height: BRIEFING_FLOOR }, hint, hud.hintPicture);
  else if (hint) layout.note({ ...MENU_AREA, y }, hint, COLOURS.sheet, TEXT_SIZES.large);
  if (actions.length > 0)
    placeActions(layout, isRaised ? { ...ahead, y: floor - ROW_HEIGHT } : ahead, actions);
  if (hud.isShared || !standings.some(({ local }) => local)) placeWatchersBoard(layout, hud);
  return ahead;
}

/** A panel that follows the head has no sides to look at, so its second action stands above it. */
function placeFollowing(layout: Layout, screen: Screen, pager: Pager): Box {
  const area = centredIn(MENU_AREA, NARROW_WIDTH, MENU_AREA.height);
  const { width, rise } = SECOND_ACTION;
  const second = screen.actions.at(1);
  const plain = { ...screen, back: undefined, actions: screen.actions.slice(0, 1) };
  const below = { ...area, y: area.y + rise, height: area.height - rise };
  const sheet = placeSheet(layout, below, plain, {
    pager,
    drop: 0,
    actionsFirst: false,
    densities: [ROOMY],
  });
  if (second) layout.button(centredAt(area, area.y, width, ROW_HEIGHT), second, { tone: 'plain' });
  return sheet;
}

function placeMenu(layout: Layout, screen: Screen, pager: Pager): Box {
  if (screen.followsHead) return placeFollowing(layout, screen, pager);
  if (screen.shape === 'map') {
    const area = inset(MENU_AREA, GAP);
    placeTrail(layout, screen, { whole: MENU_AREA, area, pager, isPanel: true });
    return MENU_AREA;
  }
  const width = screen.shape === 'sheet' || isGallery(screen) ? PANEL.width : NARROW_WIDTH;
  const area = centredIn(MENU_AREA, width, MENU_AREA.height);
  if (screen.hud) placeScoreboard(layout, { ...area, y: area.y + BANNER_HEIGHT + GAP }, screen.hud);
  if (screen.shape === 'bar') return placeBar(layout, { ...area, height: BANNER_HEIGHT }, screen);
  const body = [...screen.body, ...(screen.aside ?? [])];
  const actionsFirst = body.some(({ kind }) => !READ_ONLY.includes(kind));
  return placeSheet(
    layout,
    area,
    { ...screen, body },
    { pager, drop: 0, actionsFirst, densities: [ROOMY] },
  );
}

/** The middle of the panel, unless a press there would take something other than the default. */
function anchorOf(
  { targets: [first, ...others] }: Layout,
  box: Box,
  shift: number,
): PanelLayout['anchor'] {
  const leftOfCentre = (of: Box): PanelLayout['anchor'] => ({
    ...centreOf(of),
    x: middleOf(of) - clamp(of.width / 2 - CLEARANCE, 0, shift),
  });
  const { x, y } = leftOfCentre(box);
  const isTaken = others.some((target) => distanceTo(target.box, x, y) < CLEARANCE);
  return isTaken ? leftOfCentre(first.box) : { x, y };
}

/** Lays a screen out for a panel in VR. */
export function layOutPanel(screen: Screen, pager: Pager, notices: readonly string[]): PanelLayout {
  const layout = new Layout();
  const hud = screen.shape === 'driving' ? screen.hud : undefined;
  const box = hud ? placeDriving(layout, screen, hud) : placeMenu(layout, screen, pager);
  layout.makeDefault(screen.actions[0]?.name);

  let bottom = MENU_AREA.y;
  for (const notice of notices) {
    const y = bottom - GAP - noticeBox(PANEL, notice, TEXT_SIZES.body).height;
    if (y >= 0) bottom = placeNotice(layout, { ...PANEL, y }, notice, TEXT_SIZES.body).y;
  }
  const shift = screen.exhibit ? BESIDE_EXHIBIT : 0;
  const anchor = screen.actions.length > 0 && !hud ? anchorOf(layout, box, shift) : centreOf(box);
  return { layout, box, anchor };
}
