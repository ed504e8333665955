import type { Box } from '../../../control/input/targets';
import { PAINTS } from '../../../control/session/paints';
import { clamp } from '../../../model/arithmetic';
import type {
  Button,
  Choice,
  Meter,
  Paragraph,
  Slider,
  TableRow,
  Widget,
} from '../../../control/menus/screen';
import { COLOURS, GAP, TEXT_SIZES, TOUCH_SIZE } from '../theme';
import { boxAt, centredIn, columnsOf, inset, rightOf } from './boxes';
import { placeCard } from './card';
import { placeInvitation } from './invitation';
import type { Layout } from './layout';
import { placePlayerCard } from './player-card';
import { placeCrowd, placePlacing, placePodium } from './podium';
import { BULLET_EMS, isTile, linesOf, ROOMY, type Density } from './sizes';

export const ROW_HEIGHT = ROOMY.row;
const TRACK_HEIGHT = 10;
const MARK_SIZE = 5;
const KNOB_SIZE = 24;
const MOST_CELL_WIDTH = 80;

function placeChoice(layout: Layout, box: Box, { name, label, value, step }: Choice): void {
  layout.panel(box, COLOURS.well);
  const arrow = (x: number, suffix: string, direction: -1 | 1): void =>
    layout.button(
      boxAt(x, box.y, TOUCH_SIZE, box.height),
      { name: `${name}-${suffix}`, act: () => step(direction) },
      { tone: 'plain', icon: direction < 0 ? 'left' : 'right' },
    );
  arrow(box.x, 'previous', -1);
  arrow(rightOf(box) - TOUCH_SIZE, 'next', 1);
  const { x, y, width } = inset(box, TOUCH_SIZE + 2, (box.height - 44) / 2);
  layout.text(boxAt(x, y, width, 18), label, { size: TEXT_SIZES.small, colour: COLOURS.lilac });
  layout.text(boxAt(x, y + 18, width, 26), value, { size: TEXT_SIZES.large });
}

function placeParagraph(layout: Layout, box: Box, paragraph: Paragraph, density: Density): void {
  const { icon, faint } = paragraph;
  const bullet = BULLET_EMS * density.text;
  const indent = icon ? bullet + GAP : 0;
  if (icon) {
    layout.icon(boxAt(box.x, box.y, bullet), icon, faint ? COLOURS.violet : COLOURS.sun);
  }
  layout.text(
    boxAt(box.x + indent, box.y, box.width - indent, box.height),
    linesOf(paragraph, box.width, density).join('\n'),
    {
      size: density.text,
      align: icon ? 'left' : 'centre',
      colour: faint ? COLOURS.lilac : COLOURS.cream,
    },
  );
}

function placeTrack(layout: Layout, track: Box, share: number, fill: string): void {
  layout.panel(track, COLOURS.well);
  layout.panel({ ...track, width: Math.max(track.height, track.width * share) }, fill);
}

function placeMeter(layout: Layout, area: Box, { label, share }: Meter): void {
  const box = { ...area, height: area.height - GAP / 2 };
  const caption = { ...box, height: box.height - TRACK_HEIGHT - 2 };
  layout.text(caption, label, { size: TEXT_SIZES.small, colour: COLOURS.lilac, align: 'left' });
  const track = boxAt(box.x, box.y + box.height - TRACK_HEIGHT, box.width, TRACK_HEIGHT);
  placeTrack(layout, track, share, COLOURS.teal);
}

function placeSlider(layout: Layout, area: Box, slider: Slider): void {
  const { name, share, slide } = slider;
  const labelWidth = 48;
  const box = inset({ ...area, width: area.width - labelWidth }, KNOB_SIZE / 2, 0);
  const spotAt = (at: number): Box => boxAt(box.x + box.width * at, box.y, 0, box.height);
  placeTrack(layout, centredIn(box, box.width, TRACK_HEIGHT), share, COLOURS.sun);
  for (const mark of slider.marks) {
    const dot = centredIn(spotAt(mark), MARK_SIZE);
    layout.panel({ ...dot, y: dot.y + TRACK_HEIGHT }, COLOURS.coral);
  }
  layout.targets.push({ kind: 'slider', name, box, share, slide });
  const knob = centredIn(spotAt(share), KNOB_SIZE, KNOB_SIZE + 2);
  layout.items.push({ kind: 'button', name, box: knob, tone: 'primary' });
  const labelBox = boxAt(rightOf(area) - labelWidth, area.y, labelWidth, area.height);
  layout.text(labelBox, slider.label, { size: TEXT_SIZES.body });
}

function placeTableRow(layout: Layout, box: Box, { driver, place, cells }: TableRow): void {
  const nameWidth = Math.max(box.width * 0.44, box.width - cells.length * MOST_CELL_WIDTH);
  const look = driver
    ? { size: TEXT_SIZES.body, colour: driver.local ? COLOURS.sun : COLOURS.cream }
    : { size: TEXT_SIZES.small, colour: COLOURS.lilac };
  if (driver) {
    layout.panel(box, driver.local ? COLOURS.violet : COLOURS.plum);
    layout.text(boxAt(box.x + 2, box.y, box.height), String(place ?? ''), look);
    layout.badge(inset(boxAt(box.x + box.height + 2, box.y, box.height), 1.5), driver);
    const indent = 2 * box.height + GAP;
    const nameBox = boxAt(box.x + indent, box.y, nameWidth - indent, box.height);
    layout.name(nameBox, driver, { ...look, align: 'left' });
  }
  const figures = boxAt(box.x + nameWidth, box.y, box.width - nameWidth, box.height);
  columnsOf(figures, cells.length, 0).forEach((cell, at) => layout.text(cell, cells[at], look));
}

export function placeWidget(layout: Layout, box: Box, widget: Widget, density = ROOMY): void {
  switch (widget.kind) {
    case 'button':
      return layout.button(box, widget, {
        tone: 'plain',
        form: isTile(widget, density) ? 'tile' : undefined,
      });
    case 'picture':
      return layout.button(box, widget, {
        tone: widget.selected ? 'primary' : 'plain',
        picture: widget.picture,
      });
    case 'toggle':
      return layout.button(box, widget, {
        tone: widget.on ? 'on' : 'plain',
        form: 'toggle',
        icon: widget.on ? 'check' : undefined,
      });
    case 'swatch':
      return layout.button(box, widget, {
        tone: 'plain',
        paint: PAINTS[widget.paint],
        icon: widget.selected ? 'check' : undefined,
      });
    case 'choice':
      return placeChoice(layout, box, widget);
    case 'paragraph':
      return placeParagraph(layout, box, widget, density);
    case 'qr':
      return placeInvitation(layout, box, widget);
    case 'player':
      return placePlayerCard(layout, box, widget);
    case 'meter':
      return placeMeter(layout, box, widget);
    case 'slider':
      return placeSlider(layout, box, widget);
    case 'podium':
      return placePodium(layout, box, widget);
    case 'placing':
      return placePlacing(layout, box, widget);
    case 'crowd':
      return placeCrowd(layout, box, widget);
    case 'tab':
      return layout.button(box, widget, {
        tone: widget.selected ? 'primary' : 'plain',
        cutOut: widget.picture,
        isFaint: widget.isEmpty,
      });
    case 'card':
      return placeCard(layout, box, widget);
    case 'row':
      return placeTableRow(layout, box, widget);
  }
}

/** The default action stands in the middle, with the others to either side of it. */
export function placeActions(layout: Layout, box: Box, [main, ...others]: Button[]): void {
  const leastMainWidth = Math.min(150, box.width * 0.4);
  const room = (box.width - leastMainWidth) / Math.max(1, others.length) - GAP;
  const otherWidth = clamp(room, TOUCH_SIZE, 92);
  const mainWidth = box.width - others.length * (otherWidth + GAP);
  const before = Math.ceil(others.length / 2);
  let x = box.x;
  for (const action of [...others.slice(0, before), main, ...others.slice(before)]) {
    const width = action === main ? mainWidth : otherWidth;
    const place = boxAt(x, box.y, width, box.height);
    if (action === main) layout.button(place, action, { tone: 'primary' });
    else layout.button(place, action, { tone: 'plain', form: 'tile' });
    x += width + GAP;
  }
}
