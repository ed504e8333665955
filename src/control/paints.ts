/** Car paints in sRGB, one for each car of a full match. */
export const PAINTS = [
  '#ffc21a',
  '#1f6bff',
  '#f0342b',
  '#f7f3ea',
  '#12b5a0',
  '#ff8ac9',
  '#5b2bb5',
  '#7fd4ff',
  '#ff7a1a',
  '#2b2f3a',
  '#a4e33b',
  '#8a1338',
] as const;
