export const LINE_HEIGHT = 1.25;

const WIDE = '\\u2e80-\\u9fff\\uff00-\\uffef';
const CLOSING = '，。：；！？、）」”';
const IS_WIDE = new RegExp(`[${WIDE}]`);
/** A word with the space after it, or one Chinese character with any closing mark after it. */
const PIECES = new RegExp(`[${WIDE}][${CLOSING}]*\\s*|[^\\s${WIDE}]{1,24}[${CLOSING}]*\\s*`, 'gu');
/** Up to a Chinese comma or stop. */
const CLAUSES = /[^，。：；！？]+[，。：；！？）」”\s]*/gu;
/** An address breaks after a slash, a dot or a dash. */
const ADDRESS_PIECES = /[^/.-]{1,16}[/.-]*/g;
/** Near to the typeface's widths, in ems. The label that draws a line fits it exactly. */
const WIDTHS: [RegExp, number][] = [
  [IS_WIDE, 1],
  [/[\p{Script=Hangul}\p{Emoji_Presentation}]/u, 1.1],
  [/[\s.,:!'’·Iijl]/, 0.26],
  [/[frt1-]/, 0.4],
  [/W/, 1],
  [/[mwM…]/, 0.82],
  [/[A-Z\d]/, 0.6],
];
const USUAL_WIDTH = 0.52;

const knownWidths = new Map<string, number>();

function widthOf(sign: string): number {
  let width = knownWidths.get(sign);
  if (width === undefined) {
    width = WIDTHS.find(([signs]) => signs.test(sign))?.[1] ?? USUAL_WIDTH;
    knownWidths.set(sign, width);
  }
  return width;
}

export function estimateWidth(text: string, size: number): number {
  let ems = 0;
  for (const sign of text) ems += widthOf(sign);
  return ems * size;
}

/** Cuts the end off a line that is too wide. */
export function shorten(text: string, size: number, width: number): string {
  if (estimateWidth(text, size) <= width) return text;
  const signs = [...text];
  const cut = (): string => `${signs.join('').trimEnd()}…`;
  while (signs.length > 1 && estimateWidth(cut(), size) > width) signs.pop();
  return cut();
}

function wrapLine(text: string, size: number, width: number, pieces = PIECES): string[] {
  const lines = [''];
  let used = 0;
  for (const piece of text.match(pieces) ?? []) {
    if (used > 0 && used + estimateWidth(piece.trimEnd(), size) > width) {
      lines.push('');
      used = 0;
    }
    lines[lines.length - 1] += piece;
    used += estimateWidth(piece, size);
  }
  return lines.map((line) => line.trimEnd());
}

/** Chinese has no spaces to keep its words whole, so it breaks between clauses if that costs no line. */
function wrapSentences(text: string, size: number, width: number): string[] {
  const lines = wrapLine(text, size, width);
  if (lines.length === 1 || text.match(CLAUSES)?.join('') !== text) return lines;
  const clauses = wrapLine(text, size, width, CLAUSES);
  const fits = clauses.every((line) => estimateWidth(line, size) <= width);
  return fits && clauses.length <= lines.length ? clauses : lines;
}

export function wrap(text: string, size: number, width: number): string[] {
  return text.split('\n').flatMap((line) => wrapSentences(line, size, width));
}

export function wrapAddress(url: string, size: number, width: number): string[] {
  return wrapLine(url, size, width, ADDRESS_PIECES);
}

/** On two lines at most, with no figure left alone on the second. */
export function wrapEvenly(text: string, size: number, width: number): string {
  const whole = estimateWidth(text, size);
  if (whole <= width) return text;
  const [first, ...rest] = wrap(text, size, Math.min(width, 0.75 * whole));
  return `${first}\n${rest.join(' ')}`;
}
