import type { Box } from '../../../control/input/targets';
import type { Pager, Screen, Stop } from '../../../control/menus/screen';
import { PAINTS } from '../../../control/session/paints';
import { clamp } from '../../../model/arithmetic';
import { COLOURS, GAP, TEXT_SIZES, TOUCH_SIZE } from '../theme';
import { bottomOf, boxAt, centredAt, centredIn, inset, rightOf } from './boxes';
import { CORNER_STEP } from './corners';
import type { Ledge } from './items';
import type { Layout } from './layout';
import { placeActions } from './widgets';

const STAR = 15;
const LABEL_HEIGHT = 16;
const LOCKED_INK = '#f0cdb4';
/** Under a medal: its stars and its name. */
const FOOT = STAR + LABEL_HEIGHT + 3;
const LEAST_CELL = { width: 70, height: TOUCH_SIZE + FOOT + 2 };
const MOST_MEDAL = 92;
/** How far the road climbs along one ledge, if there is room. */
const MOST_CLIMB = 26;
const ACTIONS = { width: 300, height: 56, middle: 170 };

/** How many ledges give the stops the most room, of those that give them enough. */
function ledgeCountFor({ width, height }: Box, count: number): number {
  const roomOf = (ledges: number): number =>
    Math.min(
      width / Math.ceil(count / ledges) / LEAST_CELL.width,
      height / ledges / LEAST_CELL.height,
    );
  const counts = Array.from({ length: count }, (_, at) => at + 1);
  return counts.reduce((best, ledges) => (roomOf(ledges) > roomOf(best) ? ledges : best));
}

function pagesOf(stops: Stop[], { width, height }: Box): Stop[][] {
  const across = Math.max(1, Math.floor(width / LEAST_CELL.width));
  const down = Math.max(1, Math.floor(height / LEAST_CELL.height));
  const count = Math.ceil(stops.length / (across * down));
  const size = Math.ceil(stops.length / count);
  return Array.from({ length: count }, (_, at) => stops.slice(at * size, (at + 1) * size));
}

function placeStop(layout: Layout, medal: Box, width: number, stop: Stop): void {
  const { name, label, picture, paint, stars, disabled, act } = stop;
  const face = paint === undefined ? undefined : PAINTS[paint];
  layout.control(
    { kind: 'tap', name, box: medal, act },
    {
      form: 'medal',
      tone: face ? 'glass' : 'primary',
      paint: face && disabled ? COLOURS.plum : face,
      cutOut: picture,
      isFaint: disabled,
      icon: picture ? undefined : 'cup',
      disabled,
    },
  );
  const row = centredAt(medal, bottomOf(medal) + 2, 3 * STAR + 2, STAR);
  if (disabled) layout.icon(centredIn(row, STAR), 'lock', COLOURS.night);
  else if (stars !== undefined) {
    layout.panel(inset(row, -3, -1), COLOURS.night, { radius: STAR / 2 });
    for (let at = 0; at < 3; at++) {
      const star = boxAt(row.x + 1 + at * STAR, row.y, STAR - 1);
      layout.icon(star, 'star', at < stars ? COLOURS.sun : COLOURS.violet);
    }
  }
  const caption = centredAt(medal, bottomOf(row) + 1, width, LABEL_HEIGHT);
  const colour = disabled ? LOCKED_INK : COLOURS.cream;
  layout.text(caption, label, { size: TEXT_SIZES.tiny + 1, colour, outlined: true });
}

/** The road starts at the bottom left, and turns back on itself at the end of each ledge. */
function placeStops(layout: Layout, wall: Box, stops: Stop[]): Ledge[] {
  const count = ledgeCountFor(wall, stops.length);
  const width = wall.width / Math.ceil(stops.length / count);
  const height = wall.height / count;
  const size = clamp(Math.min(0.72 * width, 0.9 * (height - FOOT)), TOUCH_SIZE, MOST_MEDAL);
  const climb = clamp(height - FOOT - size - 2, 0, MOST_CLIMB);
  const firstOf = (ledge: number): number => Math.ceil((ledge * stops.length) / count);
  return Array.from({ length: count }, (_, ledge) => {
    const row = stops.slice(firstOf(ledge), firstOf(ledge + 1));
    return row.map((stop, at) => {
      const along = row.length > 1 ? at / (row.length - 1) : 0;
      const x = wall.x + width / 2 + (wall.width - width) * (ledge % 2 ? 1 - along : along);
      const floor = bottomOf(wall) - ledge * height - FOOT - climb * along;
      placeStop(layout, boxAt(x - size / 2, floor - size, size), width - 2, stop);
      return { x, y: floor - 0.2 * size, isReached: !stop.disabled };
    });
  });
}

/** The way back and the actions. Returns the room for the title, and for the stops. */
function placeFrame(layout: Layout, area: Box, screen: Screen, isPanel: boolean): [Box, Box] {
  const { back, actions } = screen;
  const top = { ...area, height: TOUCH_SIZE };
  const below = { ...area, y: area.y + CORNER_STEP - 4, height: area.height - CORNER_STEP + 4 };
  if (back) {
    const look = { tone: 'plain', icon: 'back' } as const;
    layout.button(boxAt(top.x, top.y, TOUCH_SIZE), { name: 'go-back', act: back }, look);
  }
  const headingUntil = (right: number): Box =>
    boxAt(top.x + CORNER_STEP, top.y, right - top.x - CORNER_STEP, TOUCH_SIZE);
  if (area.height > area.width) {
    const width = Math.min(area.width, ACTIONS.width + 2 * CORNER_STEP);
    const row = centredAt(area, bottomOf(area) - ACTIONS.height, width, ACTIONS.height);
    placeActions(layout, row, actions);
    return [headingUntil(rightOf(top)), { ...below, height: row.y - GAP / 2 - below.y }];
  }
  if (!isPanel) {
    const width = Math.min(ACTIONS.width, area.width * 0.44);
    placeActions(layout, { ...top, x: rightOf(top) - width, width }, actions);
    return [headingUntil(rightOf(top) - width - GAP), below];
  }
  // On a panel the default action is straight ahead, so the map is too.
  const middle = centredIn(top, ACTIONS.middle, TOUCH_SIZE);
  placeActions(layout, middle, actions.slice(0, 1));
  actions.slice(1).forEach((action, at) => {
    const box = boxAt(rightOf(top) - (at + 1) * 2 * CORNER_STEP + GAP, top.y, 104, TOUCH_SIZE);
    layout.button(box, action, { tone: 'plain' });
  });
  return [headingUntil(middle.x - GAP / 2), below];
}

export interface TrailRoom {
  /** The painting fills this, and the rest keeps to `area`. */
  whole: Box;
  area: Box;
  pager: Pager;
  isPanel: boolean;
}

/** The cup, as a road up the canyon's wall. If it takes several pages, it opens on the player's. */
export function placeTrail(layout: Layout, screen: Screen, room: TrailRoom): void {
  const { whole, area, pager, isPanel } = room;
  const ledges: Ledge[] = [];
  layout.items.push({ kind: 'canyon', box: whole, ledges, isFramed: isPanel });
  const [heading, wall] = placeFrame(layout, area, screen, isPanel);
  const stops = screen.body.filter((widget) => widget.kind === 'stop');
  const pages = pagesOf(stops, wall);
  const home = pages.findIndex((page) => page.some(({ name }) => name === screen.beckons));
  const page = (Math.max(0, home) + pager.page) % pages.length;
  if (pages.length > 1) {
    heading.width -= CORNER_STEP;
    layout.button(
      boxAt(rightOf(heading) + GAP, heading.y, TOUCH_SIZE),
      { name: 'next-page', act: () => pager.turnTo((pager.page + 1) % pages.length) },
      { tone: 'on', form: 'tile', icon: 'up', label: `${page + 1} / ${pages.length}` },
    );
  }
  const look = { size: TEXT_SIZES.title, colour: COLOURS.sun, align: 'left' } as const;
  layout.text(heading, screen.title ?? '', { ...look, outlined: true });
  ledges.push(...placeStops(layout, wall, pages[page]));
}
