import type { Box } from '../../../control/input/targets';
import type { Screen } from '../../../control/menus/screen';
import { COLOURS, GAP, TOUCH_SIZE } from '../theme';
import { bottomOf, boxAt, centredAt, centredIn, inset } from './boxes';
import type { Layout } from './layout';
import { placeWidget } from './widgets';

const MOST_WIDTH = 640;
const LEAST_SLIDER_WIDTH = 200;
const STEP = TOUCH_SIZE + GAP;

/** A strip along the bottom: small buttons, with one other widget beside or above them. */
export function placeBar(layout: Layout, area: Box, screen: Screen): Box {
  const buttons = [...screen.actions, ...screen.body.filter((widget) => widget.kind === 'button')];
  const other = screen.body.find((widget) => widget.kind !== 'button');
  const buttonsWidth = buttons.length * STEP - GAP;
  const width = Math.min(MOST_WIDTH, area.width);
  const isOneRow = width > buttonsWidth + LEAST_SLIDER_WIDTH;
  const height = (isOneRow ? 1 : 2) * TOUCH_SIZE + 2 * GAP;
  const bar = centredAt(area, bottomOf(area) - height, width, height);
  const inner = inset(bar, GAP);
  layout.panel(bar, COLOURS.sheet);

  const start = isOneRow ? inner.x : centredIn(inner, buttonsWidth).x;
  buttons.forEach((button, at) => {
    const box = boxAt(start + at * STEP, bottomOf(inner) - TOUCH_SIZE, TOUCH_SIZE);
    layout.button(box, button, { tone: at === 0 ? 'primary' : 'plain', form: 'tile' });
  });
  const taken = isOneRow ? buttonsWidth + GAP : 0;
  const rest = boxAt(inner.x + taken, inner.y, inner.width - taken, TOUCH_SIZE);
  if (other) placeWidget(layout, rest, other);
  return bar;
}
