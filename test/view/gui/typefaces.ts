import * as harfbuzz from 'harfbuzzjs';
import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import { STRINGS } from '../../../src/control/words/table';

const LATIN = '@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2';
const CHINESE = '@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-800-normal.woff2';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));
/** The system's font draws what ours lack, so that is taken to be a full square. */
const FALLBACK_EMS = 1;

/** HarfBuzz reads no WOFF2, so the signs that the game uses are unpacked from it. */
async function load(file: string, signs: string) {
  const woff2 = await readFile(new URL(import.meta.resolve(file)));
  const sfnt = await subsetFont(woff2, signs, { targetFormat: 'sfnt' });
  const face = new harfbuzz.Face(new harfbuzz.Blob(sfnt));
  return { font: new harfbuzz.Font(face), unitsPerEm: face.upem };
}

const words = JSON.stringify(STRINGS);
const faces = [
  await load(LATIN, ASCII + words),
  await load(CHINESE, words.replace(/[^\u2e80-\u{2ffff}]/gu, '')),
];
const buffer = new harfbuzz.Buffer();
const emsByLine = new Map<string, number>();

/** Cuts a line into runs, each in the first face that has its signs, as a browser does. */
function runsOf(line: string) {
  const runs: { face?: (typeof faces)[number]; text: string }[] = [];
  for (const sign of line) {
    const face = faces.find(({ font }) => font.nominalGlyph(sign.codePointAt(0)!));
    const last = runs.at(-1);
    if (face && last?.face === face) last.text += sign;
    else runs.push({ face, text: sign });
  }
  return runs;
}

function emsOf({ face, text }: ReturnType<typeof runsOf>[number]) {
  if (!face) return FALLBACK_EMS;
  buffer.reset();
  buffer.addText(text);
  buffer.guessSegmentProperties();
  harfbuzz.shape(face.font, buffer);
  const units = buffer.getGlyphPositions().reduce((sum, { xAdvance }) => sum + xAdvance, 0);
  return units / face.unitsPerEm;
}

/** The width of a line in the game's own typefaces, kerning included. */
export function measureWidth(line: string, size: number) {
  const ems = emsByLine.get(line) ?? runsOf(line).reduce((sum, run) => sum + emsOf(run), 0);
  emsByLine.set(line, ems);
  return ems * size;
}
