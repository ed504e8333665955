import type { Box } from '../../../control/input/targets';
import type { Hud, Invitation, Standing } from '../../../control/menus/hud';
import type { Button, Screen } from '../../../control/menus/screen';
import { COLOURS, GAP, TEXT_SIZES, TOUCH_SIZE } from '../theme';
import { bottomOf, boxAt, centredAt, centredIn, inset, rightOf, type Side } from './boxes';
import { CORNER_STEP, cornersWidthOf } from './corners';
import { placeHint } from './driving';
import { inkFor, STANDINGS_ROOM } from './hud';
import { noteBox, type Layout } from './layout';
import type { Footwell } from './pedals';
import { placeActions, ROW_HEIGHT } from './widgets';
import { LINE_HEIGHT } from './wrap';

const LINE = { width: 156, height: 24, step: STANDINGS_ROOM.step };
const MOST_LINES = 8;
/** With no more than these, none is given up to a count of the rest. */
const LEAST_LINES = 3;
/** The share of an upright screen that lies above the player's car. */
const UPRIGHT_SHARE = 0.345;
const WINS_WIDTH = 36;
const ACTIONS = { mostWidth: 360, leastWidth: 270, loneWidth: 140 };
/** A slip off a corner button must not start the match. */
const CORNER_CLEARANCE = 12;
/** On a lower screen, the player's car comes down to the floor. */
const LEAST_FLOORED_HEIGHT = 330;
const CODE = { width: 110, height: 28 };
/** A camera cannot read a QR code that is smaller than `least`. */
const QR = { least: 92, most: 148, fromAfar: 200 };
export const LOBBY_CARD_HEIGHT = 4 * LINE.step + 3 * GAP;

/** Who is here, with a cup for those who have won. The player is always among those shown. */
function placeTally(layout: Layout, area: Box, tally: Standing[], fill: string): void {
  const room = Math.min(
    MOST_LINES,
    Math.floor((area.height + LINE.step - LINE.height) / LINE.step),
  );
  const shown = tally.slice(0, tally.length > room && room > LEAST_LINES ? room - 1 : room);
  const player = tally.find(({ local }) => local);
  if (player && !shown.includes(player)) shown[shown.length - 1] = player;
  const lineAt = (at: number): Box =>
    boxAt(area.x, area.y + at * LINE.step, area.width, LINE.height);

  shown.forEach((driver, at) => {
    const line = lineAt(at);
    const { x, y, height } = line;
    const look = { size: TEXT_SIZES.small, colour: driver.out ? COLOURS.lilac : inkFor(driver) };
    const end = rightOf(line) - (driver.score > 0 ? WINS_WIDTH : 0) - GAP / 2;
    layout.panel(line, driver.out ? COLOURS.shade : fill);
    layout.badge(boxAt(x, y, height), driver);
    const name = boxAt(x + height + 5, y, end - x - height - 5, height);
    layout.name(name, driver, { ...look, align: 'left' });
    if (driver.score === 0) return;
    layout.icon(centredIn(boxAt(end, y, WINS_WIDTH / 2, height), 16), 'cup', COLOURS.sun);
    layout.text(boxAt(end + WINS_WIDTH / 2, y, WINS_WIDTH / 2, height), String(driver.score), look);
  });
  if (shown.length === tally.length || shown.length >= room) return;
  const rest = { ...lineAt(shown.length), width: 2 * LINE.height };
  layout.panel(rest, fill);
  layout.text(rest, `+${tally.length - shown.length}`, { size: TEXT_SIZES.small });
}

function placeCode(layout: Layout, box: Box, code: string): void {
  layout.panel(box, COLOURS.cream);
  layout.text(inset(box, GAP / 2, 0), code, { size: TEXT_SIZES.large, colour: COLOURS.night });
}

/** The QR code, with the room's code along its foot. */
function placeTicket(layout: Layout, box: Box, { qr, code }: Invitation): void {
  layout.qr(box, qr);
  const foot = boxAt(box.x, box.y + box.width - GAP / 2, box.width, CODE.height);
  layout.text(foot, code, { size: TEXT_SIZES.title, colour: COLOURS.night });
}

/** A guest's one action is no call to act. */
function placeLobbyActions(layout: Layout, room: Box, actions: Button[]): void {
  const most = actions.length > 1 ? ACTIONS.mostWidth : ACTIONS.loneWidth;
  const row = centredIn(room, Math.min(most, room.width), room.height);
  if (actions.length > 1) placeActions(layout, row, actions);
  else layout.button(row, actions[0], { tone: 'plain' });
}

/** The floor between the thumbs, less the half that a floating stick has. */
function floorRowOf({ targets }: Layout, { shelf }: Footwell): Box {
  const row = { ...shelf, y: bottomOf(shelf) - ROW_HEIGHT, height: ROW_HEIGHT };
  const field = targets.find(({ kind }) => kind === 'field')?.box;
  if (!field) return row;
  if (field.x > row.x) return { ...row, width: field.x - GAP - row.x };
  return { ...row, x: rightOf(field) + GAP, width: rightOf(row) - rightOf(field) - GAP };
}

/** Friends land at the top of the picture, so the actions go there only if the floor has no room. */
export function placeLobby(
  layout: Layout,
  area: Box,
  screen: Screen,
  { standings, hint, invitation, isShared }: Hud & { invitation: Invitation },
  footwell: Footwell,
): void {
  const isUpright = area.height > area.width;
  const needed = screen.actions.length > 1 ? ACTIONS.leastWidth : ACTIONS.loneWidth;
  const topRow = inset({ ...area, height: TOUCH_SIZE }, cornersWidthOf(screen), 0);
  const between = inset(topRow, CORNER_CLEARANCE, 0);
  const below = boxAt(area.x, area.y + CORNER_STEP + CORNER_CLEARANCE, area.width, ROW_HEIGHT);
  const floorRow = floorRowOf(layout, footwell);
  const isOnFloor = !isUpright && area.height >= LEAST_FLOORED_HEIGHT && floorRow.width >= needed;
  const isOneRow = isOnFloor || between.width >= needed;
  placeLobbyActions(layout, isOnFloor ? floorRow : isOneRow ? between : below, screen.actions);
  const hintTop = isOnFloor ? floorRow.y : placeHint(layout, footwell.shelf, { hint });
  if (isOnFloor && hint) {
    // It stands aside, as the clock does, with a unit to spare so that its line does not break.
    const width = noteBox(topRow, hint).width + 1;
    layout.note({ ...topRow, y: topRow.y + GAP / 2, width }, hint, COLOURS.sheet);
  }

  const top = bottomOf(isOneRow ? topRow : below) + GAP;
  const column = (side: Side, width: number): Box => {
    const x = side === 'left' ? area.x : rightOf(area) - width;
    const isOverShelf = x < rightOf(footwell.shelf) && x + width > footwell.shelf.x;
    const floor = Math.min(footwell[side], isOverShelf ? hintTop : Infinity) - GAP / 2;
    return boxAt(x, top, width, (isUpright ? area.y + area.height * UPRIGHT_SHARE : floor) - top);
  };
  // The tally takes the side with more room, and the way in the other.
  const isSwapped = !isUpright && footwell.left < footwell.right;
  const ticketSide = isSwapped ? 'left' : 'right';
  placeTally(layout, column(isSwapped ? 'right' : 'left', LINE.width), standings, COLOURS.glass);

  const most = isShared && !isUpright ? QR.fromAfar : QR.most;
  const size = Math.min(most, column(ticketSide, most).height - CODE.height - GAP / 2);
  const chip = isOneRow
    ? { ...column(ticketSide, CODE.width), height: CODE.height }
    : centredIn(topRow, Math.min(CODE.width, topRow.width), CODE.height + GAP);
  if (size < QR.least) placeCode(layout, chip, invitation.code);
  else placeTicket(layout, { ...column(ticketSide, size), height: size + CODE.height }, invitation);
}

/** In VR it is one card, with no QR code, which no one could scan there. */
export function placeLobbyCard(layout: Layout, card: Box, { actions }: Screen, hud: Hud): void {
  const inner = inset(card, 1.5 * GAP);
  layout.panel(card, COLOURS.sheet, { border: COLOURS.violet });
  placeTally(layout, { ...inner, width: LINE.width }, hud.standings, COLOURS.plum);

  const taken = LINE.width + 1.5 * GAP;
  const { x, y, width } = { ...inner, x: inner.x + taken, width: inner.width - taken };
  const row = boxAt(x, bottomOf(inner) - ROW_HEIGHT, width, ROW_HEIGHT);
  placeLobbyActions(layout, row, actions);
  layout.text(boxAt(x, y - GAP / 2, width, CODE.height), hud.status, {
    size: TEXT_SIZES.title,
    colour: COLOURS.sun,
  });
  const size = TEXT_SIZES.body;
  const line = centredAt(row, y + CODE.height, width, size * LINE_HEIGHT);
  layout.text(line, hud.hint ?? '', { size });
}
