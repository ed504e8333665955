// All that a pad's page is told. It is plain data, like a screen of the game's.
import type { Language } from '../../words/message';
import type { IconName } from '../screen';

export interface PadButton {
  name: string;
  label: string;
  detail?: string;
  icon?: IconName;
  /** A large drawing, in place of an icon. */
  picture?: 'pad' | 'phone';
  /** A swatch of this paint, in place of the label. */
  paint?: number;
  isPrimary?: boolean;
  isOn?: boolean;
  disabled?: boolean;
  act(): void;
}

export interface PadField {
  name: string;
  label: string;
  value: string;
  maxLength: number;
  submit(text: string): void;
}

/** A page of choices or news, over everything else. */
export interface PadSheet {
  name: 'choose' | 'code' | 'joining' | 'ended' | 'outfit';
  title: string;
  note?: string;
  field?: PadField;
  groups: { label: string; buttons: PadButton[] }[];
  actions: PadButton[];
}

/** The controller itself. */
export interface PadDashboard {
  name: string;
  paint: number;
  score?: number;
  /** The place in a match, or else the room's code. */
  tag: string;
  banner?: string;
  message?: string;
  isTrouble: boolean;
  /** Whether the thumbs have a car to move. */
  isLive: boolean;
  charge: number;
  steering: 'point' | 'buttons';
  isLeftHanded: boolean;
  labels: { stick: string; boost: string };
  menu: PadButton;
  actions: PadButton[];
}

export interface PadFace {
  language: Language;
  sheet?: PadSheet;
  dashboard?: PadDashboard;
}
