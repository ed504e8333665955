import type { Box } from '../../../control/input/targets';
import type { QrRows } from '../../../control/menus/hud';
import type { IconName } from '../../../control/menus/screen';
import type { Tone } from '../theme';

export interface TextLook {
  size: number;
  colour?: string;
  align?: 'left' | 'centre' | 'right';
  /** For text that stands on the game, with no panel behind it. */
  outlined?: boolean;
}

export interface ButtonLook {
  tone: Tone;
  label?: string;
  detail?: string;
  icon?: IconName;
  /** A `tile` has its icon over a caption, a `toggle` has a tick box, and the last two are round. */
  form?: 'tile' | 'toggle' | 'card' | 'pedal' | 'medal';
  /** Replaces the tone's face. */
  paint?: string;
  /** Fills the face, above the label. */
  picture?: string;
  /** A picture with no background, which stands on the face. */
  cutOut?: string;
  isFaint?: boolean;
  disabled?: boolean;
}

/** Where the stops stand on one stretch of the cup's road, in the order that they are met. */
export type Ledge = readonly { x: number; y: number; isReached: boolean }[];

/** One thing to draw, in layout units. Later items cover earlier ones. */
export type Item = { box: Box } & (
  | { kind: 'panel'; fill: string; border?: string; radius?: number }
  | ({ kind: 'text'; text: string } & TextLook)
  | { kind: 'icon'; icon: IconName; colour: string }
  | ({ kind: 'button'; name: string } & ButtonLook)
  | { kind: 'cut-out'; picture: string; isFaint?: boolean }
  | { kind: 'canyon'; ledges: readonly Ledge[]; isFramed: boolean }
  | { kind: 'qr'; rows: QrRows }
  | { kind: 'logo' }
);

export type ItemOf<Kind extends Item['kind']> = Extract<Item, { kind: Kind }>;

export type FacePart = ItemOf<'text' | 'icon' | 'cut-out'>;

/** Whether other things are meant to stand on it. */
export function isBackdrop({ kind }: Pick<Item, 'kind'>): boolean {
  return kind === 'panel' || kind === 'canyon';
}
