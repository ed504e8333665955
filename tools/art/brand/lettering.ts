import { readFile } from 'node:fs/promises';
import * as harfbuzz from 'harfbuzzjs';
import subsetFont from 'subset-font';
import { NIGHT, repeat } from './palette';

const FONT_FILE = '@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2';
// All lengths here are in the font's units, a thousand to the em.
const CAP_HEIGHT = 700;
const TRACKING = 26;
const DEPTH = 96;
const DEPTH_STEPS = 16;
const OUTLINE = 84;
const BEVEL = 24;
const ARCH_RADIUS = 22_000;
/** Letters lean and hop in turn, as if bumped: degrees, then lift. */
const JOSTLE = [
  [-3, 0],
  [2, 22],
  [-1.5, -6],
  [2.5, 18],
];

export interface WordStyle {
  face: string;
  /** The shaded rim of the face. */
  bevel: string;
  side: string;
}

interface Letter {
  outline: string;
  middle: number;
  placement: string;
}

async function layOut(text: string): Promise<Letter[]> {
  const woff2 = await readFile(new URL(import.meta.resolve(FONT_FILE)));
  const sfnt = await subsetFont(woff2, text, { targetFormat: 'sfnt' });
  const font = new harfbuzz.Font(new harfbuzz.Face(new harfbuzz.Blob(sfnt)));
  const line = new harfbuzz.Buffer();
  line.addText(text);
  line.guessSegmentProperties();
  harfbuzz.shape(font, line);

  const advances = line.getGlyphPositions().map(({ xAdvance }) => xAdvance + TRACKING);
  let pen = -advances.reduce((sum, advance) => sum + advance) / 2;
  return line.getGlyphInfos().map(({ codepoint }, index) => {
    const half = advances[index] / 2;
    const middle = pen + half;
    pen += advances[index];
    const [lean, lift] = JOSTLE[index % JOSTLE.length];
    const sag = (middle * middle) / (2 * ARCH_RADIUS);
    const degrees = lean + ((middle / ARCH_RADIUS) * 180) / Math.PI;
    return {
      outline: font.glyphToPath(codepoint),
      middle,
      placement: `translate(${middle} ${sag - lift}) rotate(${degrees})
        translate(${-half} ${CAP_HEIGHT / 2})`,
    };
  });
}

/** A word in block letters with outline, bevel and depth, centred on the origin. */
export async function word(text: string, { face, bevel, side }: WordStyle): Promise<string> {
  const letters = await layOut(text);
  // A font's y runs upward. Flipping the numbers, not the group, keeps gradients upright.
  const upright = (outline: string): string =>
    outline.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, x: string, y: string) => `${x},${-Number(y)}`);
  const paths = letters.map(
    ({ outline, placement }) => `<path transform="${placement}" d="${upright(outline)}"/>`,
  );
  const shapes = paths.join('');
  // A dark bar behind the word closes the chinks between its letters.
  const reach = -letters[0].middle - CAP_HEIGHT / 4;
  const swept = repeat(DEPTH_STEPS + 1, (step) => {
    const down = (DEPTH * step) / DEPTH_STEPS;
    return `<use href="#${text}-face" x="${down / 4}" y="${down}"/>`;
  });
  const [front, depth] = ['face', 'depth'].map((part) => `<use href="#${text}-${part}"/>`);
  return `
    <path d="M${-reach} ${DEPTH}H${reach}" stroke="${NIGHT}" stroke-width="${CAP_HEIGHT}"/>
    <defs><g id="${text}-face">${shapes}</g><g id="${text}-depth">${swept}</g></defs>
    <clipPath id="${text}">${shapes}</clipPath>
    <g fill="${NIGHT}" stroke="${NIGHT}" stroke-width="${2 * OUTLINE}">${depth}</g>
    <g fill="${side}" stroke="${side}" stroke-width="${BEVEL}">${depth}</g>
    <g fill="${bevel}" stroke="${bevel}" stroke-width="${BEVEL}">${front}</g>
    <g clip-path="url(#${text})">
      <g fill="#fff">${front}</g>
      <g fill="${face}" transform="translate(${BEVEL / 2} ${BEVEL})">${front}</g>
    </g>`;
}
