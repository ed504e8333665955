/**
 * Car paints in sRGB, one for each car of a full match; the first is the player's default. They
 * stay apart under the three common kinds of colour blindness, the earliest by the widest margin.
 */
export const PAINTS = [
  '#ffc819',
  '#1b6cff',
  '#f1260d',
  '#27dfff',
  '#5c21b5',
  '#fafbe9',
  '#bb67b2',
  '#17c089',
  '#8a1622',
  '#fd861c',
  '#221f3e',
  '#2c726b',
] as const;

/** The material whose Kd a car's paint replaces. */
export const PAINT_MATERIAL = 'paint';
