import type { Box } from '../../../control/input/targets';
import type { Screen } from '../../../control/menus/screen';
import { GAP, TOUCH_SIZE } from '../theme';
import { boxAt, rightOf } from './boxes';
import type { Layout } from './layout';

export const CORNER_STEP = TOUCH_SIZE + GAP;

/** How much of the top row the corner buttons take at the fuller side. */
export function cornersWidthOf({ corners }: Screen): number {
  return corners ? Math.max(corners.left.length, corners.right.length) * CORNER_STEP : 0;
}

export function placeCorners(layout: Layout, area: Box, { corners }: Screen): void {
  const { left = [], right = [] } = corners ?? {};
  const rightStart = rightOf(area) + GAP - right.length * CORNER_STEP;
  for (const [buttons, start] of [[left, area.x] as const, [right, rightStart] as const]) {
    buttons.forEach((button, at) =>
      layout.button(boxAt(start + at * CORNER_STEP, area.y, TOUCH_SIZE), button, { tone: 'glass' }),
    );
  }
}
