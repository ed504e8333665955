export const LINE_HEIGHT = 1.25;

const WIDE = '\\u2e80-\\u9fff\\uff00-\\uffef';
const CLOSING = '，。：；！？、）」”';
const IS_WIDE = new RegExp(`[${WIDE}]`);
/** A word with the space after it, or one Chinese character with any closing mark after it. */
const PIECES = new RegExp(`[${WIDE}][${CLOSING}]*\\s*|[^\\s${WIDE}]{1,24}[${CLOSING}]*\\s*`, 'gu');
/** Near to the typeface's widths, in ems. The label that draws a line fits it exactly. */
const WIDTHS: [RegExp, number][] = [
  [IS_WIDE, 1],
  [/[\s.,:!'’·Iijl]/, 0.26],
  [/[frt1-]/, 0.4],
  [/[mwMW]/, 0.82],
  [/[A-Z\d]/, 0.6],
];
const USUAL_WIDTH = 0.52;

const widthOf = (sign: string): number =>
  WIDTHS.find(([signs]) => signs.test(sign))?.[1] ?? USUAL_WIDTH;

export function estimateWidth(text: string, size: number): number {
  return [...text].reduce((sum, sign) => sum + widthOf(sign), 0) * size;
}

export function wrap(text: string, size: number, width: number): string[] {
  const lines = [''];
  for (const piece of text.match(PIECES) ?? []) {
    const line = lines[lines.length - 1];
    if (line && estimateWidth(line + piece.trimEnd(), size) > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trimEnd());
}
