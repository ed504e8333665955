import type { Box } from '../../../control/input/targets';
import type { PlayerCard } from '../../../control/menus/screen';
import { PAINTS } from '../../../control/session/paints';
import { COLOURS, GAP, inkOn, TEXT_SIZES } from '../theme';
import { boxAt, centredIn, inset, rightOf } from './boxes';
import type { Layout } from './layout';
import { shorten } from './wrap';

export const PLAYER_CARD = { leastWidth: 120, height: 70 };
const ICON = 16;

/** In the player's paint. Arrows show what can still be picked, and a tick that it has been. */
export function placePlayerCard(layout: Layout, box: Box, card: PlayerCard): void {
  const paint = PAINTS[card.paint];
  const colour = inkOn(paint);
  const { x, y, width } = inset(box, GAP / 2, 3);
  const [name, car, device] = [
    boxAt(x, y, width, 26),
    boxAt(x, y + 26, width, 20),
    boxAt(x, y + 46, width, 17),
  ];
  const leftOf = (line: Box): Box => centredIn({ ...line, width: ICON }, ICON);
  const rightEndOf = (line: Box): Box => ({ ...leftOf(line), x: rightOf(line) - ICON });
  const words = inset(name, ICON, 0);

  layout.panel(box, paint, { border: card.isReady ? COLOURS.cream : COLOURS.violet });
  layout.text(words, shorten(card.label, TEXT_SIZES.tiny, words.width), {
    size: TEXT_SIZES.large,
    colour,
  });
  layout.text(inset(car, ICON, 0), card.car, { size: TEXT_SIZES.small, colour });
  layout.text(device, card.device, { size: TEXT_SIZES.tiny, colour });
  layout.icon(rightEndOf(name), card.isReady ? 'check' : 'right', colour);
  if (card.isReady) return;
  layout.icon(leftOf(name), 'left', colour);
  layout.icon(leftOf(car), 'up', colour);
  layout.icon(rightEndOf(car), 'down', colour);
}
