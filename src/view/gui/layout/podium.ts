import type { Box } from '../../../control/input/targets';
import type { Crowd, Placing, Podium } from '../../../control/menus/screen';
import { PAINTS } from '../../../control/session/paints';
import { COLOURS, GAP, TEXT_SIZES } from '../theme';
import { bottomOf, boxAt, centredAt, centredIn, columnsOf, inset, rightOf } from './boxes';
import type { Layout } from './layout';
import { estimateWidth, wrapEvenly } from './wrap';

const MEDALS = ['#ffc21a', '#d9d3ec', '#eaa06a'];
/** From left to right, by how many stand on it. */
const ORDERS = [[], [0], [1, 0], [1, 0, 2]];
const NAME_HEIGHT = 20;
const AWARD = { size: 12.5, height: 31, roomyWidth: 160 };
const MOST_STEP_WIDTH = 190;
const NUMERAL_WIDTH = 18;

/** A driver's name and score on one line. */
function placeNameLine(
  layout: Layout,
  line: Box,
  { driver, score }: Placing,
  colour: string,
): void {
  const width = Math.min(estimateWidth(score, TEXT_SIZES.tiny) + 2, 0.48 * line.width);
  const name = { ...line, width: line.width - width };
  layout.name(name, driver, { size: TEXT_SIZES.small + 1, colour, align: 'left' });
  const figure = { ...line, x: rightOf(name), width };
  layout.text(figure, score, { size: TEXT_SIZES.tiny, colour, align: 'right' });
}

/** A portrait on a disc of the driver's paint. */
function placePortrait(layout: Layout, box: Box, { driver }: Placing): void {
  const disc = inset(box, box.height * 0.06);
  const border = driver.local ? COLOURS.sun : COLOURS.cream;
  layout.panel(disc, PAINTS[driver.paint], { border, radius: disc.height / 2 });
  if (driver.portrait) layout.cutOut(box, driver.portrait);
}

function placeStep(layout: Layout, column: Box, placing: Placing): void {
  const { place, award = '' } = placing;
  const rise = column.height * 0.06;
  const rank = Math.min(place, MEDALS.length) - 1;
  const words = NAME_HEIGHT + AWARD.height + 4;
  const height = words + (MEDALS.length - 1 - rank) * rise;
  const step = boxAt(column.x, bottomOf(column) - height, column.width, height);
  const tallest = Math.min(column.height - words - 2 * rise, column.width - 2 * NUMERAL_WIDTH);
  const size = tallest * (1 - 0.07 * rank);
  const portrait = centredAt(column, step.y - size, size, size);
  placePortrait(layout, portrait, placing);
  const numeral = boxAt(portrait.x - NUMERAL_WIDTH, step.y - 26, NUMERAL_WIDTH, 26);
  layout.text(numeral, String(place), {
    size: TEXT_SIZES.large,
    colour: MEDALS[rank],
  });

  layout.panel(step, MEDALS[rank], { radius: GAP });
  const inner = centredIn(step, step.width - 1.25 * GAP, words - 4);
  placeNameLine(layout, { ...inner, height: NAME_HEIGHT }, placing, COLOURS.night);
  const caption = boxAt(inner.x, inner.y + NAME_HEIGHT, inner.width, AWARD.height);
  const isRoomy = caption.width >= AWARD.roomyWidth;
  const lines = isRoomy ? award : wrapEvenly(award, AWARD.size, caption.width);
  const textSize = isRoomy ? TEXT_SIZES.small : AWARD.size;
  layout.text(caption, lines, { size: textSize, colour: COLOURS.plum, align: 'left' });
}

export function placePodium(layout: Layout, box: Box, { steps }: Podium): void {
  const row = centredIn(box, Math.min(box.width, steps.length * MOST_STEP_WIDTH), box.height);
  const columns = columnsOf(row, steps.length, GAP / 2);
  steps.forEach((step, at) => placeStep(layout, columns[ORDERS[steps.length].indexOf(at)], step));
}

/** One who is not on the podium. */
export function placePlacing(layout: Layout, box: Box, placing: Placing): void {
  const { driver, place, award } = placing;
  const colour = driver.local ? COLOURS.sun : COLOURS.cream;
  layout.panel(box, driver.local ? COLOURS.violet : COLOURS.plum, { radius: GAP });
  const numeral = boxAt(box.x + 1, box.y, 17, box.height);
  layout.text(numeral, String(place), { size: TEXT_SIZES.small, colour });
  const portrait = inset(boxAt(rightOf(numeral) - 1, box.y, box.height), 1);
  placePortrait(layout, portrait, placing);
  const x = rightOf(portrait) + 3;
  const words = boxAt(x, box.y + 1, rightOf(box) - x - GAP / 2, box.height - 3);
  const line = { ...words, height: words.height * (award ? 0.55 : 1) };
  placeNameLine(layout, line, placing, colour);
  if (!award) return;
  const caption = boxAt(x, bottomOf(line), words.width, words.height - line.height);
  layout.text(caption, award, { size: AWARD.size, colour: COLOURS.lilac, align: 'left' });
}

/** In two rows, the second between the shoulders of the first. */
export function placeCrowd(layout: Layout, box: Box, { pictures, speaker }: Crowd): void {
  const across = Math.ceil(pictures.length / 2);
  const step = box.width / across;
  const size = Math.min(step, box.height / 2);
  pictures.forEach((picture, at) => {
    const row = Math.floor(at / across);
    const x = box.x + step * ((at % across) + row / 2);
    const spot = centredIn(boxAt(x, box.y + row * size, step, size), size);
    layout.panel(spot, at === speaker ? COLOURS.sun : COLOURS.plum, { radius: size / 2 });
    layout.cutOut(spot, picture);
  });
}
