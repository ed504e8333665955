import type { Paragraph, Widget } from '../../../control/menus/screen';
import { GAP, TEXT_SIZES, TOUCH_SIZE } from '../theme';
import { PLAYER_CARD } from './player-card';
import { estimateWidth, LINE_HEIGHT, wrap } from './wrap';

/** How closely a sheet is packed. */
export interface Density {
  padding: number;
  gap: number;
  /** Between the rows of a table, or the lines of a list. */
  listGap: number;
  /** The size of a paragraph's text. All that follow are heights. */
  text: number;
  bareTitle: number;
  actions: number;
  row: number;
  picture: number;
  tableRow: number;
  meter: number;
  podium: number;
  placing: number;
  card: number;
  /** The least for a QR code, which grows to what the page has. */
  qr: number;
  /** Whether a button's icon goes above its label, so that more fit across. */
  hasTiles: boolean;
}

export const ROOMY: Density = {
  padding: 12,
  gap: GAP,
  listGap: 3,
  text: TEXT_SIZES.body,
  bareTitle: TOUCH_SIZE,
  actions: 58,
  row: 52,
  picture: 72,
  tableRow: 24,
  meter: 36,
  podium: 118,
  placing: 40,
  card: 54,
  qr: 200,
  hasTiles: false,
};

export const TIGHT: Density = {
  padding: 8,
  gap: 5,
  listGap: 2,
  text: TEXT_SIZES.small,
  bareTitle: 30,
  actions: TOUCH_SIZE,
  row: TOUCH_SIZE,
  picture: 56,
  tableRow: 22,
  meter: 32,
  podium: 116,
  placing: 34,
  card: TOUCH_SIZE,
  qr: 56,
  hasTiles: true,
};

/** For what stands beside a sheet. */
export const ASIDE: Density = { ...TIGHT, gap: 6, card: 54, picture: 68 };

export const BULLET_EMS = 1.2;

export function isTile(widget: Widget, { hasTiles }: Density): boolean {
  if (widget.kind !== 'button') return false;
  return hasTiles && Boolean(widget.icon && widget.label) && !widget.detail;
}

/** Neighbours of one family share rows. */
export function familyOf(widget: Widget): string {
  if (widget.kind === 'picture') return widget.picture.split('-')[0];
  if (widget.kind === 'toggle') return 'choice';
  if (widget.kind !== 'button') return widget.kind;
  return widget.detail ? 'detailed' : widget.label ? 'labelled' : 'square';
}

export function leastWidthOf(widget: Widget, density: Density): number {
  switch (widget.kind) {
    case 'button':
      if (!widget.label) return TOUCH_SIZE;
      if (!isTile(widget, density)) return widget.detail ? 240 : 124;
      if (density === ASIDE) return TOUCH_SIZE;
      return Math.max(TOUCH_SIZE, estimateWidth(widget.label, TEXT_SIZES.tiny) + GAP);
    case 'picture':
      return 0.9 * density.picture;
    case 'tab':
    case 'swatch':
      return TOUCH_SIZE;
    case 'player':
      return PLAYER_CARD.leastWidth;
    case 'meter':
      return 70;
    case 'placing':
      return 190;
    case 'card':
      return density === ASIDE ? 225 : 190;
    case 'choice':
    case 'toggle':
      if (!density.hasTiles) return 190;
      return Math.max(168, 2 * TOUCH_SIZE + estimateWidth(widget.label, TEXT_SIZES.tiny - 1));
    default:
      return Infinity;
  }
}

export function linesOf({ text, icon }: Paragraph, width: number, density: Density): string[] {
  return wrap(text, density.text, icon ? width - BULLET_EMS * density.text - GAP : width);
}

export function heightOf(widget: Widget, width: number, density: Density): number {
  switch (widget.kind) {
    case 'paragraph':
      return linesOf(widget, width, density).length * density.text * LINE_HEIGHT;
    case 'player':
      return PLAYER_CARD.height;
    case 'row':
      return density.tableRow;
    case 'podium':
    case 'placing':
    case 'meter':
    case 'qr':
    case 'picture':
      return density[widget.kind];
    case 'swatch':
    case 'slider':
      return TOUCH_SIZE;
    case 'card':
      return widget.isLarge && !density.hasTiles ? 1.7 * density.card : density.card;
    case 'tab':
      return density.picture;
    case 'crowd':
      return 0.75 * density.podium;
    default:
      return density.row;
  }
}
