import type { Box } from '../../../control/input/targets';
import type { Button, Screen } from '../../../control/menus/screen';
import { clamp } from '../../../model/arithmetic';
import { GAP } from '../theme';
import { bottomOf, boxAt, centredAt, columnsOf, inset, rightOf } from './boxes';
import { CORNER_STEP } from './corners';
import type { Layout } from './layout';
import { placeActions } from './widgets';

const LOGO_ASPECT = 1000 / 600;
const DOCK_WIDTH = 420;
const TILE_WIDTH = 96;
const PLAY_WIDTH = 280;

/** A dock has the tiles and Play. */
interface Dock {
  tiles: Box;
  play: Box;
}

/** Play lies under the right thumb, and the tiles under the left. */
function wideDock(area: Box, screen: Screen, count: number): Dock {
  const room = inset(area, 1.75 * GAP, GAP / 2);
  const height = clamp(area.height * 0.23, 64, 88);
  const share = screen.actions.length > 1 ? 0.45 : 0.36;
  const width = Math.min(PLAY_WIDTH, room.width * share);
  const play = boxAt(rightOf(room) - width, bottomOf(room) - height, width, height);
  const tilesWidth = Math.min(count * (TILE_WIDTH + GAP) - GAP, room.width - width - 2 * GAP);
  const tileHeight = Math.round(height * 0.84);
  return { play, tiles: boxAt(room.x, bottomOf(room) - tileHeight, tilesWidth, tileHeight) };
}

function uprightDock(area: Box): Dock {
  const width = Math.min(DOCK_WIDTH, area.width - (area.width > 340 ? 3.5 * GAP : 0));
  const height = clamp(area.height * 0.1, 72, 88);
  const tileHeight = Math.round(height * 0.86);
  const tiles = centredAt(area, bottomOf(area) - tileHeight - GAP, width, tileHeight);
  return { tiles, play: centredAt(area, tiles.y - height - 1.5 * GAP, width, height) };
}

/** The logo above, the ways to play below, and the middle left to the match behind. */
export function placeTitle(layout: Layout, area: Box, screen: Screen): void {
  const tiles = screen.body.filter((widget): widget is Button => widget.kind === 'button');
  const isWide = area.width > area.height;
  const logoHeight = isWide
    ? area.height * 0.44
    : Math.min(area.width / LOGO_ASPECT, area.height * 0.28);
  const logoTop = area.y + (isWide ? -GAP : CORNER_STEP);
  const logo = centredAt(area, logoTop, logoHeight * LOGO_ASPECT, logoHeight);
  layout.items.push({ kind: 'logo', box: logo });

  const dock = isWide ? wideDock(area, screen, tiles.length) : uprightDock(area);
  placeActions(layout, dock.play, screen.actions);
  const gap = tiles.length > 4 ? GAP / 2 : GAP;
  columnsOf(dock.tiles, tiles.length, gap).forEach((box, at) =>
    layout.button(box, tiles[at], { tone: 'plain', form: 'tile' }),
  );
}
