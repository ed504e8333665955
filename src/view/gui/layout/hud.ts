import type { Box } from '../../../control/input/targets';
import type { Banner, FeedLine, Hud, Standing } from '../../../control/menus/hud';
import { COLOURS, GAP, TEXT_SIZES } from '../theme';
import {
  type Side,
  bottomOf,
  boxAt,
  centredAt,
  centredIn,
  inset,
  middleOf,
  rightOf,
} from './boxes';
import type { Layout } from './layout';
import { estimateWidth, LINE_HEIGHT, wrap } from './wrap';

const DUEL_BOARD = { width: 264, height: 64 };
const CLOCK = { leastWidth: 130, height: 36 };
const MOST_STANDINGS = 5;
const LINE = { width: 146, height: 24, step: 27 };
/** The room that the standings take at their side, and each of their lines. */
export const STANDINGS_ROOM = { width: LINE.width + GAP, step: LINE.step };
const BANNER_COLOURS = {
  count: COLOURS.sun,
  good: COLOURS.sun,
  bad: COLOURS.cream,
  plain: COLOURS.cream,
};

export const inkFor = (driver: { local: boolean }): string =>
  driver.local ? COLOURS.sun : COLOURS.cream;

function placeDuel(layout: Layout, box: Box, hud: Hud): void {
  const bar = { ...box, height: 44 };
  const tab = centredAt(box, bottomOf(bar) + 1, 116, box.height - bar.height - 1);
  layout.panel(bar, COLOURS.glass);
  layout.panel(tab, COLOURS.glass);
  layout.text(inset(tab, 4, 0), hud.status, { size: TEXT_SIZES.small });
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
    if (driver.local) layout.scores.set(driver.car, slot(4, scoreWidth));
    layout.text(slot(4, scoreWidth), String(driver.score), { size: 32, colour });
    layout.name(slot(scoreWidth + 4, nameWidth), driver, { size: TEXT_SIZES.body, colour });
    layout.badge(centredIn(slot(bar.width / 2 - badgeSize - GAP, badgeSize), badgeSize), driver);
  }
  layout.panel(centredIn(bar, 2, 22), COLOURS.violet);
}

/** The least width that `placeScoreboard` needs. */
export function scoreboardWidthOf({ standings }: Hud): number {
  return standings.length === 2 ? DUEL_BOARD.width : CLOCK.leastWidth;
}

/** Both scores in a match of two; otherwise the clock or the goal. Returns its box. */
export function placeScoreboard(layout: Layout, area: Box, hud: Hud, isClockAtLeft = false): Box {
  if (hud.standings.length === 2) {
    const board = centredAt(area, area.y, DUEL_BOARD.width, DUEL_BOARD.height);
    placeDuel(layout, board, hud);
    return board;
  }
  const size = TEXT_SIZES.large;
  const width = Math.min(area.width, estimateWidth(hud.status, size) + 3 * GAP);
  const centred = centredAt(area, area.y, width, CLOCK.height);
  const clock = isClockAtLeft ? { ...centred, x: area.x } : centred;
  layout.panel(clock, COLOURS.glass);
  layout.text(inset(clock, GAP, 0), hud.status, { size });
  return clock;
}

/** The leaders, and the players wherever they stand. */
export function placeStandings(layout: Layout, area: Box, standings: Standing[]): void {
  const players = standings.filter(({ local }) => local);
  const most = Math.max(MOST_STANDINGS, players.length + 1);
  const room = Math.min(most, Math.floor(area.height / LINE.step));
  const shown = [...players, ...standings.filter(({ local }) => !local)].slice(0, room);
  const leaders = standings.filter((driver) => shown.includes(driver));
  leaders.forEach((driver, at) => {
    const line = boxAt(area.x, area.y + at * LINE.step, LINE.width, LINE.height);
    const look = { size: TEXT_SIZES.small, colour: driver.out ? COLOURS.lilac : inkFor(driver) };
    const cell = (x: number, width: number): Box => boxAt(line.x + x, line.y, width, line.height);
    layout.panel(line, driver.out ? COLOURS.shade : COLOURS.glass);
    layout.text(cell(3, 19), String(driver.place), look);
    layout.badge(cell(22, line.height), driver);
    layout.name(cell(49, 66), driver, { ...look, align: 'left' });
    if (driver.local) layout.scores.set(driver.car, cell(116, 26));
    layout.text(cell(116, 26), String(driver.score), { ...look, size: TEXT_SIZES.body });
  });
}

export function placeFeed(layout: Layout, area: Box, feed: FeedLine[], side: Side): void {
  feed.slice(0, Math.floor(area.height / LINE.step)).forEach(({ by, victim }, at) => {
    const size = LINE.height;
    const width = LINE.width - (by ? 0 : size);
    const line = boxAt(
      side === 'left' ? area.x : rightOf(area) - width,
      area.y + at * LINE.step,
      width,
      size,
    );
    const indent = by ? size + 4 : 4;
    layout.panel(line, COLOURS.glass);
    if (by) layout.badge(boxAt(line.x, line.y, size), by);
    layout.icon(
      inset(boxAt(line.x + indent, line.y, size), 3),
      by ? 'clash' : 'down',
      COLOURS.coral,
    );
    const name = boxAt(line.x + indent + size, line.y, width - indent - 2 * size - 2, size);
    layout.name(name, victim, { size: TEXT_SIZES.small, colour: inkFor(victim) });
    layout.badge(boxAt(rightOf(line) - size, line.y, size), victim);
  });
}

/** A few small words that hang from the top of `area`. Returns their box. */
export function placeCall(
  layout: Layout,
  area: Box,
  { text, tone }: Banner,
  align: Side | 'centre',
): Box {
  const fits = estimateWidth(text, TEXT_SIZES.large) < area.width;
  const size = fits ? TEXT_SIZES.large : TEXT_SIZES.small;
  const hasRoom = area.height >= 2 * size * LINE_HEIGHT;
  const lines = hasRoom ? wrap(text, size, area.width) : [text];
  const box = { ...area, height: lines.length * size * LINE_HEIGHT };
  layout.text(box, lines.join('\n'), { size, align, colour: BANNER_COLOURS[tone], outlined: true });
  return box;
}

export function placeBanner(layout: Layout, box: Box, { text, tone }: Banner): void {
  const size = box.height * (tone === 'count' ? 0.72 : 0.38);
  layout.text({ ...box, height: Math.min(box.height, 1.25 * size) }, text, {
    size,
    colour: BANNER_COLOURS[tone],
    outlined: true,
  });
}
