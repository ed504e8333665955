export const LINE_HEIGHT = 1.25;

const WIDE = '\\u2e80-\\u9fff\\uff00-\\uffef';
const CLOSING = '，。：；！？、）」”';
const IS_WIDE = new RegExp(`[${WIDE}]`);
/** A word with the space after it, or one Chinese character with any closing mark after it. */
const PIECES = new RegExp(`[${WIDE}][${CLOSING}]*\\s*|[^\\s${WIDE}]{1,24}[${CLOSING}]*\\s*`, 'gu');
/** A little over the typeface's mean, in ems. The label that draws a line fits it exactly. */
const NARROW_WIDTH = 0.5;

export function estimateWidth(text: string, size: number): number {
  return [...text].reduce((sum, sign) => sum + (IS_WIDE.test(sign) ? 1 : NARROW_WIDTH), 0) * size;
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
