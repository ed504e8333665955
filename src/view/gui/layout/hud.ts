import type { Box } from '../../../control/input/targets';
import type { Banner, FeedLine, Hud, Standing } from '../../../control/menus/hud';
import { COLOURS, GAP, TEXT_SIZES } from '../theme';
import { bottomOf, boxAt, centredAt, centredIn, inset, middleOf, rightOf } from './boxes';
import type { Layout } from './layout';

export const SCOREBOARD = { width: 264, height: 64 };
const LINE = { width: 146, height: 24, step: 27 };
/** The room that the standings and the feed each take at their side. */
export const LISTS_WIDTH = LINE.width + GAP;
const BANNER_COLOURS = {
  count: COLOURS.sun,
  good: COLOURS.sun,
  bad: COLOURS.cream,
  plain: COLOURS.cream,
};

const inkFor = (driver: { local: boolean }): string => (driver.local ? COLOURS.sun : COLOURS.cream);

function placeDuel(layout: Layout, box: Box, hud: Hud): void {
  const bar = { ...box, height: 44 };
  const tab = centredAt(box, bottomOf(bar) + 1, 116, box.height - bar.height - 1);
  layout.panel(bar, COLOURS.glass);
  layout.panel(tab, COLOURS.glass);
  layout.text(inset(tab, 4, 0), hud.status, { size: TEXT_SIZES.tiny, colour: COLOURS.lilac });
  const [badgeSize, scoreWidth] = [28, 34];
  const nameWidth = bar.width / 2 - badgeSize - scoreWidth - 2 * GAP;
  // Each keeps to one side whoever leads, and a local player's is the left.
  const [left] = hud.standings.toSorted(
    (a, b) => Number(b.local) - Number(a.local) || a.car - b.car,
  );
  for (const driver of hud.standings) {
    const side = driver === left ? -1 : 1;
    const slot = (from: number, width: number): Box =>
      boxAt(middleOf(bar) + side * (from + width / 2) - width / 2, bar.y, width, bar.height);
    const colour = inkFor(driver);
    layout.text(slot(4, scoreWidth), String(driver.score), { size: 32, colour });
    layout.text(slot(scoreWidth + 4, nameWidth), driver.name, { size: TEXT_SIZES.body, colour });
    layout.badge(centredIn(slot(bar.width / 2 - badgeSize - GAP, badgeSize), badgeSize), driver);
  }
  layout.panel(centredIn(bar, 2, 22), COLOURS.violet);
}

/** Both scores in a match of two; otherwise the clock or the goal. */
export function placeScoreboard(layout: Layout, box: Box, hud: Hud): void {
  if (hud.standings.length === 2) return placeDuel(layout, box, hud);
  layout.note(box, hud.status, COLOURS.glass, TEXT_SIZES.large);
}

/** The leaders, and the player wherever they stand. */
export function placeStandings(layout: Layout, area: Box, standings: Standing[]): void {
  const room = Math.min(5, Math.floor(area.height / LINE.step));
  const leaders = standings.slice(0, room);
  const player = standings.find((driver) => driver.local);
  if (player && room > 0 && !leaders.includes(player)) leaders[room - 1] = player;
  leaders.forEach((driver, at) => {
    const line = boxAt(area.x, area.y + at * LINE.step, LINE.width, LINE.height);
    const look = { size: TEXT_SIZES.small, colour: driver.out ? COLOURS.lilac : inkFor(driver) };
    const cell = (x: number, width: number): Box => boxAt(line.x + x, line.y, width, line.height);
    layout.panel(line, driver.out ? COLOURS.shade : COLOURS.glass);
    layout.text(cell(3, 19), String(driver.place), look);
    layout.badge(inset(cell(21, line.height), 1.5), driver);
    layout.text(cell(49, 66), driver.name, { ...look, align: 'left' });
    layout.text(cell(116, 26), String(driver.score), { ...look, size: TEXT_SIZES.body });
  });
}

export function placeFeed(layout: Layout, area: Box, feed: FeedLine[]): void {
  feed.slice(0, Math.floor(area.height / LINE.step)).forEach(({ by, victim }, at) => {
    const size = LINE.height;
    const width = LINE.width - (by ? 0 : size);
    const line = boxAt(rightOf(area) - width, area.y + at * LINE.step, width, size);
    const indent = by ? size + 4 : 4;
    layout.panel(line, COLOURS.glass);
    if (by) layout.badge(boxAt(line.x, line.y, size), by);
    layout.icon(
      inset(boxAt(line.x + indent, line.y, size), 3),
      by ? 'clash' : 'down',
      COLOURS.coral,
    );
    const name = boxAt(line.x + indent + size, line.y, width - indent - 2 * size - 2, size);
    layout.text(name, victim.name, { size: TEXT_SIZES.small, colour: inkFor(victim) });
    layout.badge(boxAt(rightOf(line) - size, line.y, size), victim);
  });
}

export function placeBanner(layout: Layout, box: Box, { text, tone }: Banner): void {
  const size = box.height * (tone === 'count' ? 0.72 : 0.38);
  layout.text({ ...box, height: Math.min(box.height, 1.25 * size) }, text, {
    size,
    colour: BANNER_COLOURS[tone],
    outlined: true,
  });
}
