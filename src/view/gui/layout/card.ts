import type { Box } from '../../../control/input/targets';
import type { PictureCard } from '../../../control/menus/screen';
import { PAINTS } from '../../../control/session/paints';
import { COLOURS, GAP, TEXT_SIZES, TONES } from '../theme';
import { bottomOf, boxAt, inset, rightOf } from './boxes';
import type { FacePart } from './items';
import type { Layout } from './layout';
import { estimateWidth } from './wrap';

const BAR_HEIGHT = 5;
const LARGE_HEIGHT = 70;
const LOCK_SIZE = 15;
/** Words that a picture would squeeze to less than this share of their size go without it. */
const LEAST_SQUEEZE = 0.79;

type Words = Pick<PictureCard, 'picture' | 'icon' | 'title' | 'text' | 'isLocked'>;

function pictureRoomOf(box: Box, { title, text }: Words): number {
  const widest = Math.max(
    estimateWidth(title, TEXT_SIZES.tiny + 1),
    estimateWidth(text, TEXT_SIZES.tiny),
  );
  return box.width - box.height - GAP >= widest * LEAST_SQUEEZE ? box.height : 0;
}

/** A picture at the left, and beside it a title over a smaller line. */
export function cardParts(box: Box, card: Words, inks: [string, string], foot = 0): FacePart[] {
  const { picture, icon, title, text, isLocked } = card;
  const room = pictureRoomOf(box, card);
  const square = inset(boxAt(box.x, box.y, room), 2);
  const x = box.x + Math.max(room + 2, GAP);
  const isLarge = box.height > LARGE_HEIGHT;
  const margin = isLarge ? 0.2 * box.height : 3;
  const width = rightOf(box) - x - GAP / 2;
  const words = boxAt(x, box.y + margin, width, box.height - 2 * margin - foot);
  const [size, smaller] = isLarge ? [TEXT_SIZES.large, TEXT_SIZES.small] : [17, TEXT_SIZES.tiny];
  const top = { ...words, height: words.height * (text ? 0.55 : 1) };
  const below = { ...words, y: bottomOf(top), height: words.height - top.height };
  const parts: FacePart[] = [
    { kind: 'text', box: top, text: title, size, colour: inks[0], align: 'left' },
    { kind: 'text', box: below, text, size: smaller, colour: inks[1], align: 'left' },
  ];
  if (room > 0 && picture) parts.push({ kind: 'cut-out', box: square, picture, isFaint: isLocked });
  if (room > 0 && icon)
    parts.push({ kind: 'icon', box: inset(square, GAP), icon, colour: inks[0] });
  return parts;
}

export function placeCard(layout: Layout, box: Box, card: PictureCard): void {
  const { picture, icon, title, text, share, paint, press, disabled, isLocked } = card;
  if (press) {
    const { name, tone, act } = press;
    const look = { form: 'card', label: title, detail: text, cutOut: picture, icon } as const;
    return layout.control({ kind: 'tap', box, name, act }, { tone, disabled, ...look });
  }
  const room = pictureRoomOf(box, card);
  layout.panel(box, isLocked ? COLOURS.well : COLOURS.plum, { border: COLOURS.violet });
  if (room > 0 && !isLocked) {
    const disc = inset(boxAt(box.x, box.y, room), 4);
    const fill = paint === undefined ? TONES.plain.top : PAINTS[paint];
    layout.panel(disc, fill, { radius: disc.height / 2 });
  }
  const foot = share === undefined ? 0 : BAR_HEIGHT + 3;
  const parts = cardParts(box, card, [COLOURS.cream, COLOURS.lilac], foot);
  if (isLocked) {
    const line = parts[0].box;
    line.width -= LOCK_SIZE + 4;
    layout.icon(boxAt(rightOf(line), line.y + 2, LOCK_SIZE), 'lock', COLOURS.lilac);
  }
  layout.items.push(...parts);
  if (share === undefined) return;
  const { x, width } = parts[1].box;
  const track = boxAt(x, bottomOf(box) - BAR_HEIGHT - 5, width - GAP, BAR_HEIGHT);
  const filled = { ...track, width: Math.max(BAR_HEIGHT, track.width * share) };
  layout.panel(track, isLocked ? COLOURS.plum : COLOURS.well, { radius: BAR_HEIGHT / 2 });
  layout.panel(filled, COLOURS.sun, { radius: BAR_HEIGHT / 2 });
}
