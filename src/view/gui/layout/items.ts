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
  stars?: number;
  /** A `tile` has its icon over a caption, a `toggle` has a tick box, and a `pedal` is round. */
  form?: 'tile' | 'toggle' | 'pedal';
  /** Replaces the tone's face. */
  paint?: string;
  /** Fills the face, above the label. */
  picture?: string;
  disabled?: boolean;
}

/** One thing to draw, in layout units. Later items cover earlier ones. */
export type Item = { box: Box } & (
  | { kind: 'panel'; fill: string; border?: string; radius?: number }
  | ({ kind: 'text'; text: string } & TextLook)
  | { kind: 'icon'; icon: IconName; colour: string }
  | ({ kind: 'button'; name: string } & ButtonLook)
  | { kind: 'qr'; rows: QrRows }
  | { kind: 'logo' }
);

export type ItemOf<Kind extends Item['kind']> = Extract<Item, { kind: Kind }>;
