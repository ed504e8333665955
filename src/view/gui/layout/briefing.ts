import type { Box } from '../../../control/input/targets';
import { COLOURS, GAP, TEXT_SIZES } from '../theme';
import { bottomOf, boxAt, centredAt } from './boxes';
import type { Layout } from './layout';
import { LINE_HEIGHT, wrap } from './wrap';

const MOST_WIDTH = 420;
const PICTURE = { width: 110, height: 66 };
/** In less room than this, the picture goes above the words. */
const LEAST_WIDTH_BESIDE = 280;

/** A round's picture and its one line, on a card that stands on the bottom of `room`. Returns its box. */
export function placeBriefing(layout: Layout, room: Box, text: string, picture: string): Box {
  const width = Math.min(room.width, MOST_WIDTH);
  const isBeside = width >= LEAST_WIDTH_BESIDE;
  const size = isBeside ? TEXT_SIZES.body : TEXT_SIZES.small;
  const indent = isBeside ? PICTURE.width + GAP : 0;
  const lines = wrap(text, size, width - indent - 2 * GAP);
  const textHeight = lines.length * size * LINE_HEIGHT;
  const inner = isBeside
    ? Math.max(PICTURE.height, textHeight)
    : PICTURE.height + GAP / 2 + textHeight;
  const card = centredAt(room, bottomOf(room) - inner - 2 * GAP, width, inner + 2 * GAP);
  const [x, y] = [card.x + GAP, card.y + GAP];
  layout.panel(card, COLOURS.sheet);
  layout.cutOut(
    isBeside
      ? boxAt(x, y, PICTURE.width, inner)
      : centredAt(card, y, PICTURE.width, PICTURE.height),
    picture,
  );
  const height = isBeside ? inner : textHeight;
  layout.text(
    boxAt(x + indent, y + inner - height, width - indent - 2 * GAP, height),
    lines.join('\n'),
    { size },
  );
  return card;
}
