import type { Box, Target } from '../../../control/input/targets';
import { PAINTS } from '../../../control/session/paints';
import type { Button, IconName } from '../../../control/menus/screen';
import type { Nameplate, QrRows } from '../../../control/menus/hud';
import { COLOURS, inkOn, TEXT_SIZES } from '../theme';
import { boxAt, centredAt, centredIn, inset } from './boxes';
import type { ButtonLook, Item, TextLook } from './items';
import { estimateWidth, LINE_HEIGHT, shorten, wrap } from './wrap';

const BOT_SIZE = 13;
const NOTE_PADDING = 14;
/** A long name shrinks to this size, and then loses its end. */
const LEAST_NAME_SIZE = 11.5;
/** The light border that a scanner needs, in a QR code's squares. */
const QUIET_SQUARES = 3;

/** A screen with everything in its place: what to draw, and what can be pressed. */
export class Layout {
  readonly items: Item[] = [];
  /** The default one is first. */
  readonly targets: Target[] = [];
  /** Where the score of each local car stands. */
  readonly scores = new Map<number, Box>();

  /** Every label and passage, each on one line. */
  get texts(): string[] {
    return this.items.flatMap((item) => {
      if (item.kind === 'text') return item.text.replaceAll('\n', ' ');
      return item.kind === 'button' ? [item.label ?? [], item.detail ?? []].flat() : [];
    });
  }

  panel(box: Box, fill: string, look: { border?: string; radius?: number } = {}): void {
    this.items.push({ kind: 'panel', box, fill, ...look });
  }

  text(box: Box, text: string, look: TextLook): void {
    this.items.push({ kind: 'text', box, text, ...look });
  }

  icon(box: Box, icon: IconName, colour: string): void {
    this.items.push({ kind: 'icon', box, icon, colour });
  }

  cutOut(box: Box, picture: string): void {
    this.items.push({ kind: 'cut-out', box, picture });
  }

  control(target: Target, look: ButtonLook): void {
    this.items.push({ kind: 'button', name: target.name, box: target.box, ...look });
    if (!look.disabled) this.targets.push(target);
  }

  button(box: Box, button: Omit<Button, 'kind'>, look: ButtonLook): void {
    const { name, label, detail, icon, disabled, act } = button;
    this.control({ kind: 'tap', name, box, act }, { label, detail, icon, disabled, ...look });
  }

  /** A driver's portrait, on their car's paint. Its number would be taken for a place or a score. */
  badge(box: Box, driver: Nameplate): void {
    const paint = PAINTS[driver.paint];
    this.panel(box, paint, { border: COLOURS.cream });
    if (!driver.portrait) return this.icon(inset(box, box.height / 6), 'car', inkOn(paint));
    // Several rivals are the colour of their own paint, and would be lost on it.
    this.panel(inset(box, box.height / 6), COLOURS.cream);
    this.cutOut(box, driver.portrait);
  }

  /** In a room a bot's has a mark, since a person may wear its face. */
  name(line: Box, { name, bot }: Nameplate, look: TextLook): void {
    const indent = bot ? BOT_SIZE + 2 : 0;
    const box = { ...line, x: line.x + indent, width: line.width - indent };
    if (bot)
      this.icon(
        centredIn({ ...line, width: BOT_SIZE }, BOT_SIZE),
        'bot',
        look.colour ?? COLOURS.cream,
      );
    this.text(box, shorten(name, LEAST_NAME_SIZE, box.width), look);
  }

  /** A light card, with the QR code in the square at its top. */
  qr(card: Box, rows: QrRows): void {
    const border = (card.width * QUIET_SQUARES) / (rows.length + 2 * QUIET_SQUARES);
    this.panel(card, COLOURS.cream);
    this.items.push({ kind: 'qr', box: inset({ ...card, height: card.width }, border), rows });
  }

  /** A few lines on a panel just big enough, hanging from the top of `area`. Returns its box. */
  note(area: Box, text: string, fill: string, size: number = TEXT_SIZES.body): Box {
    const box = noteBox(area, text, size);
    this.panel(box, fill);
    const lines = wrap(text, size, area.width - 2 * NOTE_PADDING).join('\n');
    this.text(inset(box, NOTE_PADDING / 2, 0), lines, { size, colour: inkOn(fill) });
    return box;
  }

  makeDefault(name: string | undefined): void {
    const index = this.targets.findIndex((target) => target.name === name);
    if (index > 0) this.targets.unshift(...this.targets.splice(index, 1));
  }
}

export function noteBox(area: Box, text: string, size: number = TEXT_SIZES.body): Box {
  const lines = wrap(text, size, area.width - 2 * NOTE_PADDING);
  const widest = Math.max(...lines.map((line) => estimateWidth(line, size)));
  const width = Math.min(area.width, widest + 2 * NOTE_PADDING);
  const top = boxAt(area.x, area.y, area.width, 0);
  return centredAt(top, area.y, width, lines.length * size * LINE_HEIGHT + NOTE_PADDING);
}
