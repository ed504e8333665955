import type { Box } from '../../../control/input/targets';
import { GAP, inkOn, TEXT_SIZES, TONES } from '../theme';
import { bottomOf, boxAt, centredIn, inset, middleOf, rightOf } from './boxes';
import { cardParts } from './card';
import type { ButtonLook, FacePart } from './items';
import { estimateWidth } from './wrap';

const TICK_BOX_SIZE = 28;
const CAPTION_HEIGHT = 19;
/** A label that its icon would squeeze to less than this share of its size goes without. */
const LEAST_SQUEEZE = 0.7;

export function tickBoxOf(face: Box): Box {
  return centredIn(boxAt(rightOf(face) - face.height, face.y, face.height), TICK_BOX_SIZE);
}

/** The part of a face that its picture fills. */
export function pictureBoxOf(face: Box): Box {
  return inset({ ...face, height: face.height - CAPTION_HEIGHT + 3 }, 3);
}

/** The words and icons on a button's face. */
export function partsOf(look: ButtonLook, face: Box): FacePart[] {
  const { label, detail, icon, cutOut, isFaint, form } = look;
  const colour = look.paint ? inkOn(look.paint) : TONES[look.tone].ink;
  const inner = inset(face, 6, 2);
  const text = (box: Box, words: string, size: number, align?: 'left'): FacePart => ({
    kind: 'text',
    box,
    text: words,
    size,
    colour,
    align,
  });
  const picture = (box: Box): FacePart[] => (icon ? [{ kind: 'icon', box, icon, colour }] : []);
  const band = (from: number, to: number): Box =>
    boxAt(inner.x, inner.y + inner.height * from, inner.width, inner.height * (to - from));

  const standing = (box: Box): FacePart[] =>
    cutOut ? [{ kind: 'cut-out', box, picture: cutOut, isFaint }] : [];

  if (form === 'medal' && cutOut) return standing(inset(face, 1));
  if (!label) return picture(centredIn(face, face.height * (form === 'pedal' ? 0.52 : 0.6)));
  if (form === 'card') {
    const words = { picture: cutOut, icon, title: label, text: detail ?? '' };
    return cardParts(face, words, [colour, colour]);
  }
  if (look.picture ?? cutOut) {
    const caption = boxAt(face.x, bottomOf(face) - CAPTION_HEIGHT, face.width, CAPTION_HEIGHT - 2);
    return [...standing(pictureBoxOf(face)), text(inset(caption, 4, 0), label, TEXT_SIZES.tiny)];
  }
  if (form === 'toggle') {
    const words = boxAt(inner.x + GAP, inner.y, inner.width - face.height - GAP, inner.height);
    return [text(words, label, TEXT_SIZES.body, 'left'), ...picture(inset(tickBoxOf(face), 3))];
  }
  if (form === 'tile' && icon) {
    const top = band(0.04, 0.62);
    const caption = inset(band(0.6, 1), -3, 0);
    return [...picture(centredIn(top, top.height * 0.95)), text(caption, label, TEXT_SIZES.small)];
  }
  if (detail) {
    return [
      text(band(0.04, 0.58), label, TEXT_SIZES.body),
      text(band(0.56, 0.96), detail, TEXT_SIZES.tiny),
    ];
  }

  const size = look.tone === 'primary' ? face.height * 0.5 : TEXT_SIZES.body;
  const room = inner.width - (look.tone === 'primary' ? 2 * GAP : 0);
  const wanted = estimateWidth(label, size) * 1.04;
  const iconRoom = size * 1.2 + 0.75 * GAP;
  if (!icon || room - iconRoom < wanted * LEAST_SQUEEZE)
    return [text(centredIn(inner, room, inner.height), label, size)];
  const width = Math.min(room - iconRoom, wanted);
  const x = middleOf(inner) - (iconRoom + width) / 2;
  return [
    ...picture(centredIn(boxAt(x, inner.y, size * 1.2, inner.height), size * 1.2)),
    text(boxAt(x + iconRoom, inner.y, width, inner.height), label, size, 'left'),
  ];
}
