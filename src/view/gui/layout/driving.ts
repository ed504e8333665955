import type { Box } from '../../../control/input/targets';
import type { Banner, Hud } from '../../../control/menus/hud';
import type { Button, Screen } from '../../../control/menus/screen';
import { clamp } from '../../../model/arithmetic';
import { COLOURS, GAP, TEXT_SIZES } from '../theme';
import { bottomOf, boxAt, centredAt, columnsOf, inset, rightOf, type Side } from './boxes';
import { placeBriefing } from './briefing';
import { CORNER_STEP, cornersWidthOf } from './corners';
import {
  placeBanner,
  placeCall,
  placeFeed,
  placeScoreboard,
  placeStandings,
  scoreboardWidthOf,
  STANDINGS_ROOM,
} from './hud';
import { noteBox, type Layout } from './layout';
import type { Footwell } from './pedals';
import { ROW_HEIGHT } from './widgets';
import { estimateWidth } from './wrap';

const ACTION_WIDTH = 170;
const TILE_WIDTH = 92;
const LEAST_HINT_WIDTH = 150;
const COUNT = { width: 140, leastHeight: 64, mostHeight: 104, aside: 76, sharedHeight: 84 };
/** The share of a screen's height above the player's car, and of its width to either side. */
const MARGIN_SHARE = 0.33;
const LEAST_STANDINGS = 3;

/** In the top row if the corner buttons leave room for it, and otherwise under them. */
function placeTop(layout: Layout, area: Box, screen: Screen, hud: Hud): Box {
  const between = inset(area, cornersWidthOf(screen), 0);
  // On a wide screen the far rim runs through the top middle, so a lone clock stands aside.
  const standsAside = area.width > area.height && hud.pedals;
  if (between.width >= scoreboardWidthOf(hud))
    return placeScoreboard(layout, between, hud, standsAside);
  const beside = hud.standings.length > 2 ? STANDINGS_ROOM.width : 0;
  const room = boxAt(area.x + beside, area.y + CORNER_STEP, area.width - beside, 0);
  return placeScoreboard(layout, room, hud);
}

function placeActionRow(layout: Layout, row: Box, actions: Button[], hud: Hud): void {
  columnsOf(row, actions.length).forEach((box, at) => {
    const form = box.width < 0.8 * ACTION_WIDTH ? 'tile' : undefined;
    // Among pedals, a button must not be the loudest thing on the screen.
    layout.button(box, actions[at], { tone: hud.pedals || at > 0 ? 'plain' : 'primary', form });
  });
}

/** Stands a hint on the bottom of `room`. Returns its top. */
export function placeHint(
  layout: Layout,
  room: Box,
  { hint, hintPicture }: Pick<Hud, 'hint' | 'hintPicture'>,
): number {
  if (!hint) return bottomOf(room);
  if (hintPicture) return placeBriefing(layout, room, hint, hintPicture).y;
  const isShort = estimateWidth(hint, TEXT_SIZES.body) < room.width - 4 * GAP;
  const size = isShort || room.width > 320 ? TEXT_SIZES.body : TEXT_SIZES.small;
  const y = bottomOf(room) - noteBox(room, hint, size).height;
  return layout.note({ ...room, y }, hint, COLOURS.sheet, size).y;
}

/**
 * The actions and the hint. A stack in the middle could reach the car, so among pedals they go side
 * by side, or else one steps aside. Returns their top.
 */
function placeShelf(layout: Layout, footwell: Footwell, actions: Button[], hud: Hud): number {
  const { shelf, ledge, left, right } = footwell;
  if (actions.length === 0) return placeHint(layout, shelf, hud);
  const y = bottomOf(shelf) - ROW_HEIGHT;
  const taken = actions.length * (TILE_WIDTH + GAP);
  if (hud.pedals && shelf.width - taken >= LEAST_HINT_WIDTH) {
    placeActionRow(layout, boxAt(shelf.x, y, taken - GAP, ROW_HEIGHT), actions, hud);
    const beside = { ...shelf, x: shelf.x + taken, width: shelf.width - taken };
    return Math.min(y, placeHint(layout, beside, hud));
  }
  if (hud.pedals && !ledge) {
    const top = Math.min(y, placeHint(layout, shelf, hud)) - GAP / 2 - ROW_HEIGHT;
    const width = Math.min(shelf.width, taken - GAP);
    const x = left > right ? shelf.x : rightOf(shelf) - width;
    placeActionRow(layout, boxAt(x, top, width, ROW_HEIGHT), actions, hud);
    return top;
  }
  const width = Math.min(shelf.width, actions.length * ACTION_WIDTH);
  placeActionRow(layout, centredAt(shelf, y, width, ROW_HEIGHT), actions, hud);
  const top = placeHint(layout, ledge ?? { ...shelf, height: y - GAP / 2 - shelf.y }, hud);
  return ledge ? y : top;
}

function placeCount(layout: Layout, room: Box, area: Box, count: Banner): void {
  const clear = area.y + area.height * MARGIN_SHARE + GAP - room.y;
  const height = Math.min(clamp(clear, COUNT.leastHeight, COUNT.mostHeight), room.height);
  placeBanner(layout, centredAt(room, room.y, COUNT.width, height), count);
}

/** The scores, calls and hints of a match, all round the edge, so that the middle stays clear. */
export function placeMatchHud(
  layout: Layout,
  area: Box,
  screen: Screen,
  hud: Hud,
  footwell: Footwell,
): void {
  const { standings, banner } = hud;
  const isUpright = area.height > area.width;
  const board = placeTop(layout, area, screen, hud);
  const actions = screen.shape === 'driving' ? screen.actions : [];
  const hint = (isUpright ? hud.oneHandedHint : undefined) ?? hud.hint;
  const floor = placeShelf(layout, footwell, actions, { ...hud, hint });

  const listsTop = area.y + CORNER_STEP;
  const players = standings.filter(({ local }) => local).length;
  const forPlayers = Math.min((players + 1) * STANDINGS_ROOM.step, floor - listsTop);
  const listsHeight = Math.max(
    LEAST_STANDINGS * STANDINGS_ROOM.step,
    isUpright ? 0 : Math.max(area.height * MARGIN_SHARE, forPlayers),
  );
  const column = (side: Side, width: number, y: number): Box => {
    const bottom = Math.min(listsTop + listsHeight, footwell[side] - GAP / 2);
    const x = side === 'left' ? area.x : rightOf(area) - width;
    return boxAt(x, y, width, Math.max(0, bottom - y));
  };
  // The standings take the side with more room, and the news the other.
  const isSwapped = footwell.left < listsTop + listsHeight && footwell.left < footwell.right;
  const newsSide = isSwapped ? 'left' : 'right';
  const hasLists = standings.length > 2;
  const table = column(isSwapped ? 'right' : 'left', STANDINGS_ROOM.width - GAP, listsTop);
  if (hasLists) placeStandings(layout, table, standings);

  const newsWidth = isUpright ? area.width - STANDINGS_ROOM.width : area.width * MARGIN_SHARE;
  const belowBoard = bottomOf(board) + GAP / 2;
  const below = isUpright && hasLists ? bottomOf(table) : belowBoard;
  let newsTop = isUpright ? Math.max(listsTop, belowBoard) : listsTop;
  if (banner?.tone === 'count' && hud.isShared && !isUpright) {
    // In the middle it would hide the farthest player, just when they look for their car.
    const room = { ...column(newsSide, COUNT.width, newsTop), height: COUNT.sharedHeight };
    placeBanner(layout, room, banner);
    newsTop = bottomOf(room);
  } else if (banner?.tone === 'count') {
    // A lesson is about the car that is parked straight ahead, where the count would stand.
    const x = area.x + (hud.hintAt ? COUNT.aside * (isSwapped ? -1 : 1) : 0);
    placeCount(layout, boxAt(x, below, area.width, floor - below), area, banner);
  } else if (banner && isUpright && below < area.height / 4) {
    placeCall(layout, { ...area, y: below }, banner, 'centre');
  } else if (banner) {
    const room = column(newsSide, newsWidth, newsTop);
    newsTop = bottomOf(placeCall(layout, room, banner, newsSide));
  }
  if (hasLists) placeFeed(layout, column(newsSide, newsWidth, newsTop), hud.feed, newsSide);
}
