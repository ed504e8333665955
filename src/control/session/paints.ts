/**
 * Car paints in sRGB, one for each car of a full match; the first is the player's default. They
 * stay apart under the three common kinds of colour blindness, the earliest by the widest margin,
 * and each stands out from every deck.
 */
export const PAINTS = [
  '#ffc819',
  '#1b6cff',
  '#f1260d',
  '#12f8ff',
  '#5c21b5',
  '#ffffde',
  '#c24eb3',
  '#17c089',
  '#8a1622',
  '#fb851b',
  '#221f3e',
  '#156e53',
] as const;

/** By side: blue and orange, which every common kind of colour blindness keeps far apart. */
export const TEAM_PAINTS = [1, 9] as const;

/** The material whose Kd a car's paint replaces. */
export const PAINT_MATERIAL = 'paint';
