export const FONT_FAMILY = '"Canyon Display", system-ui, sans-serif';

export const COLOURS = {
  night: '#2a1745',
  plum: '#43246b',
  violet: '#6a3fb0',
  lilac: '#c9b2f0',
  cream: '#fff4dc',
  sun: '#ffc21a',
  coral: '#f0533a',
  teal: '#12b5a0',
  /** Night, thinned to let the game show through. */
  sheet: '#2a1745f2',
  glass: '#2a1745b8',
  shade: '#2a174566',
  well: '#1c0e31',
} as const;

/** In layout units, which are CSS pixels on a phone. */
export const CORNER_RADIUS = 14;
export const GAP = 8;
export const TOUCH_SIZE = 48;
export const TEXT_SIZES = { tiny: 13, small: 15, body: 18, large: 22, title: 28 } as const;

/** A button's face from top to bottom, the edge that it stands on, and its ink. */
export const TONES = {
  primary: { top: '#ffdb52', bottom: '#ffb00f', edge: '#c46a06', ink: COLOURS.night },
  plain: { top: '#7d50c9', bottom: '#5d35a1', edge: '#341a5c', ink: COLOURS.cream },
  on: { top: '#1cc2ab', bottom: '#0c9585', edge: '#075a52', ink: COLOURS.cream },
  glass: { top: '#43246bcc', bottom: '#2a1745cc', edge: '#1c0e3199', ink: COLOURS.cream },
  boost: { top: '#ff7a4d', bottom: '#e8402b', edge: '#9c2118', ink: COLOURS.cream },
} as const;

export type Tone = keyof typeof TONES;

/** Night or cream, whichever reads better on a `#rrggbb` colour. */
export function inkOn(colour: string): string {
  const channel = (at: number): number => parseInt(colour.slice(at, at + 2), 16) / 255;
  const brightness = 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5);
  return brightness > 0.5 ? COLOURS.night : COLOURS.cream;
}
