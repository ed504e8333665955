import { clamp } from '../../../model/arithmetic';
import { Refusal } from '../../../control/words/message';
import { excerpt, leadingNumbers, oddLine, wordsOf, type Statement } from '../statements';
import type { Warnings } from '../warnings';
import type { Survey } from './survey';

export type ListKeyword = 'v' | 'vt' | 'vn';

const BYTE_MAX = 255;
/** A colour channel above this shows that the file counts to 255, and not to 1. */
export const BRIGHTEST_UNIT_COLOUR = 2;

/** The numbers on a file's `v`, `vt` and `vn` lines, each one checked. */
export class VertexLists {
  readonly positions: Float64Array;
  readonly uvs: Float64Array;
  readonly normals: Float64Array;
  /** Present once any vertex has a colour; the others are white. */
  colours?: Float64Array;
  /** How many lines of each kind have been read so far. */
  readonly seen = { v: 0, vt: 0, vn: 0 };
  private painted = 0;

  constructor(
    survey: Survey,
    private readonly warnings: Warnings,
  ) {
    this.positions = new Float64Array(survey.v * 3);
    this.uvs = new Float64Array(survey.vt * 2);
    this.normals = new Float64Array(survey.vn * 3);
  }

  /** Only a bad position is refused. A bad normal stays zero, and is worked out from the faces. */
  add(keyword: ListKeyword, statement: Statement): void {
    const words = wordsOf(statement);
    const numbers = leadingNumbers(words);
    const isShort = numbers.length < (keyword === 'vt' ? 1 : 3);
    if (isShort && keyword === 'v') throw badPosition(statement, words, numbers.length);
    if (isShort || numbers.length < words.length) this.warnings.add(oddLine(statement));
    const index = this.seen[keyword]++;
    if (isShort) return;
    if (keyword === 'vt') {
      this.uvs[index * 2] = numbers[0];
      this.uvs[index * 2 + 1] = numbers[1] ?? 0;
      return;
    }
    const list = keyword === 'v' ? this.positions : this.normals;
    for (let axis = 0; axis < 3; axis++) list[index * 3 + axis] = numbers[axis];
    if (keyword === 'v' && numbers.length >= 6) this.paint(index, numbers.slice(3, 6));
  }

  /** ZBrush keeps vertex colours in comments: mask, red, green and blue, in hexadecimal. */
  addPolypaint({ rest }: Statement): void {
    for (const [digits] of rest.matchAll(/[\da-f]{8}/gi)) {
      if (this.painted * 3 >= this.positions.length) return;
      const colour = [2, 4, 6].map((at) => parseInt(digits.slice(at, at + 2), 16) / BYTE_MAX);
      this.paint(this.painted++, colour);
    }
  }

  /** Brings the colours into 0 to 1, which takes the whole file to decide. */
  finishColours(): void {
    const scale = this.colours?.some((value) => value > BRIGHTEST_UNIT_COLOUR) ? BYTE_MAX : 1;
    this.colours = this.colours?.map((value) =>
      Number.isNaN(value) ? 1 : clamp(value / scale, 0, 1),
    );
  }

  private paint(vertex: number, colour: number[]): void {
    this.colours ??= new Float64Array(this.positions.length).fill(NaN);
    this.colours.set(colour, vertex * 3);
  }
}

function badPosition({ file, line, keyword }: Statement, words: string[], found: number): Refusal {
  return new Refusal(
    found < words.length
      ? { key: 'modelBadNumber', values: { file, line, text: excerpt(words[found]) } }
      : { key: 'modelFewNumbers', values: { file, line, keyword, needed: 3, found } },
  );
}
