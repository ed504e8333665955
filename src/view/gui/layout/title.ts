import type { Box } from '../../../control/input/targets';
import type { Button, Screen } from '../../../control/menus/screen';
import { GAP, TOUCH_SIZE } from '../theme';
import { bottomOf, boxAt, centredAt, columnsOf, rightOf } from './boxes';
import type { Layout } from './layout';
import { placeActions } from './widgets';

const LOGO_ASPECT = 1000 / 600;
const DOCK_WIDTH = 420;
const DOCK_HEIGHT = 68;
const TILE = { width: 76, height: 60 };

function placeTiles(layout: Layout, tiles: Button[], boxes: Box[]): void {
  tiles.forEach((tile, at) => layout.button(boxes[at], tile, { tone: 'glass', form: 'tile' }));
}

/** The logo above, the ways to play below, and the middle left to the match behind. */
export function placeTitle(layout: Layout, area: Box, screen: Screen): void {
  const tiles = screen.body.filter((widget) => widget.kind === 'button');
  const isWide = area.width > area.height;
  const belowCorners = area.y + TOUCH_SIZE + GAP;
  const logoHeight = isWide
    ? area.height * 0.44
    : Math.min(area.width / LOGO_ASPECT, area.height * 0.28);
  const logoTop = isWide ? area.y - GAP : belowCorners;
  const logo = centredAt(area, logoTop, logoHeight * LOGO_ASPECT, logoHeight);
  layout.items.push({ kind: 'logo', box: logo });

  const dockWidth = Math.min(DOCK_WIDTH, isWide ? area.width - 2 * (TILE.width + GAP) : area.width);
  const dockBottom = bottomOf(area) - (isWide ? GAP / 2 : TILE.height + 2 * GAP);
  const dock = centredAt(area, dockBottom - DOCK_HEIGHT, dockWidth, DOCK_HEIGHT);
  placeActions(layout, dock, screen.actions);

  if (isWide) {
    const split = Math.ceil(tiles.length / 2);
    const rail = (x: number, count: number): Box[] =>
      Array.from({ length: count }, (_, at) => {
        const y = dockBottom + GAP - (count - at) * (TILE.height + GAP);
        return boxAt(x, y, TILE.width, TILE.height);
      });
    const right = rail(rightOf(area) - TILE.width, tiles.length - split);
    placeTiles(layout, tiles, [...rail(area.x, split), ...right]);
  } else {
    const row = boxAt(dock.x, dockBottom + GAP * 1.5, dock.width, TILE.height);
    placeTiles(layout, tiles, columnsOf(row, tiles.length, GAP / 2));
  }
  layout.makeDefault(screen.actions[0].name);
}
