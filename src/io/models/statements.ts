import type { Message } from '../../control/words/message';

/** One line of an OBJ or MTL file, with its continuations joined on. */
export interface Statement {
  file: string;
  line: number;
  /** In lower case. A comment's begins with `#`. */
  keyword: string;
  rest: string;
}

const NEWLINE = 0x0a;
const SPACE = 0x20;
const HASH = 0x23;
const BACKSLASH = 0x5c;
const NO_BREAK_SPACE = 0xa0;
const BYTE_ORDER_MARK = 0xfeff;
const QUOTED_LENGTH = 100;

/** A `#` inside a name is part of it, as in 3ds Max's "Material #25" or in "paint #ff8800". */
const COMMENT_AFTER_NAME = /#(?:[ \t]|$)|[ \t]#(?!\d|[\da-f]{6}\b)/i;

/** Windows prints NaN and infinity as "-1.#IND" and "1.#INF", which are no comments. */
const WINDOWS_NAN = /^[.,]#(IN|QN|SN)/;

export function forEachStatement(
  file: string,
  content: string,
  visit: (statement: Statement) => void,
): void {
  const text = content.includes('\r') ? content.replace(/\r(?!\r?\n)/g, '\n') : content;
  let line = 1;
  let at = 0;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (isGap(code)) {
      if (code === NEWLINE) line++;
      at++;
      continue;
    }
    const firstLine = line;
    let whole = '';
    for (;;) {
      const newline = text.indexOf('\n', at);
      const end = newline < 0 ? text.length : newline;
      const piece = trimBlanks(text.slice(at, end));
      at = end + 1;
      line++;
      // A comment that ends in a Windows folder does not swallow the next line.
      const continues = piece.charCodeAt(piece.length - 1) === BACKSLASH && !piece.includes('#');
      whole += continues ? `${piece.slice(0, -1)} ` : piece;
      if (!continues) break;
    }
    let gap = 1;
    while (gap < whole.length && !endsWord(whole.charCodeAt(gap))) gap++;
    const keyword = whole.slice(0, gap).toLowerCase();
    visit({ file, line: firstLine, keyword, rest: trimBlanks(whole.slice(gap)) });
  }
}

function isGap(code: number): boolean {
  return code <= SPACE || code === NO_BREAK_SPACE || code === BYTE_ORDER_MARK;
}

function endsWord(code: number): boolean {
  return isGap(code) || code === HASH;
}

function startsComment(text: string, at: number): boolean {
  return text.charCodeAt(at) === HASH && !WINDOWS_NAN.test(text.slice(at - 1, at + 3));
}

/** Unlike `trim`, this spares byte A0, which is half of a character in GBK. */
function trimBlanks(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= SPACE) start++;
  while (end > start && text.charCodeAt(end - 1) <= SPACE) end--;
  return text.slice(start, end);
}

/** The words before any comment. */
export function wordsOf({ rest }: Statement): string[] {
  const words: string[] = [];
  let start = 0;
  for (let at = 0; at <= rest.length; at++) {
    const isLast = at === rest.length || startsComment(rest, at);
    if (!isLast && !isGap(rest.charCodeAt(at))) continue;
    if (at > start) words.push(rest.slice(start, at));
    if (isLast) break;
    start = at + 1;
  }
  return words;
}

/** As `wordsOf(statement).length`, without making the words. */
export function countWords({ rest }: Statement): number {
  let count = 0;
  let inGap = true;
  for (let at = 0; at < rest.length; at++) {
    const code = rest.charCodeAt(at);
    if (startsComment(rest, at)) break;
    if (inGap && !isGap(code)) count++;
    inGap = isGap(code);
  }
  return count;
}

/** The rest of the line as one name, which may hold spaces. */
export function nameOf({ rest }: Statement): string {
  const comment = rest.search(COMMENT_AFTER_NAME);
  return trimBlanks(comment < 0 ? rest : rest.slice(0, comment)).replace(/[ \t]+/g, ' ');
}

/** Spaces in a name may be guarded by quotes or by backslashes. */
export function unquote(name: string): string {
  return name.replace(/^"([^"]*)"$/, '$1').replaceAll('\\ ', ' ');
}

/** NaN if the word is no number. Exporters that follow the system's locale write "0,5". */
export function parseNumber(word: string): number {
  const value = Number(word);
  return Number.isNaN(value)
    ? Number(word.replace(/(\d),/, '$1.').replace(/(\.\d*)\.$/, '$1'))
    : value;
}

/** The numbers before the first word that is none, or that would not survive the trip to the GPU. */
export function leadingNumbers(words: string[]): number[] {
  const numbers: number[] = [];
  for (const word of words) {
    const value = parseNumber(word);
    if (!Number.isFinite(Math.fround(value))) break;
    numbers.push(value);
  }
  return numbers;
}

/** The warning for a line that a model can do without. Each file gets one. */
export function oddLine({ file, line, keyword, rest }: Statement): Message {
  return { key: 'modelOddLine', values: { name: file, line, text: excerpt(`${keyword} ${rest}`) } };
}

/** A file's own words, made fit for a one-line message. The end of a path matters most. */
export function excerpt(text: string): string {
  const short = text.length > QUOTED_LENGTH ? `…${text.slice(-QUOTED_LENGTH)}` : text;
  return short.replace(/\p{Cc}/gu, '?');
}
