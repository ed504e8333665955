import sharp from 'sharp';
import { MAX_CARS } from '../../../src/model/setup';
import { NUMBER_CELLS } from '../../../src/view/cars/car-space';

type Point = [number, number];

/** Part of an ellipse, anticlockwise from +x in degrees. */
function arc([x, y]: Point, [width, height]: Point, from: number, to: number): Point[] {
  const steps = Math.ceil(Math.abs(to - from) / 18);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / steps) * Math.PI) / 180;
    return [x + width * Math.cos(angle), y + height * Math.sin(angle)];
  });
}

const SIX: Point[] = [[0.25, 1], ...arc([0, -0.4], [0.6, 0.6], 148, 508)];

/** Each digit as one stroke of a round pen, y up, from -1 to 1 high. */
// prettier-ignore
export const NUMERALS: Point[][] = [
  arc([0, 0], [0.6, 1], 0, 360),
  [[-0.38, 0.6], [0.12, 1], [0.12, -1]],
  [...arc([0, 0.46], [0.55, 0.54], 165, -36), [-0.55, -1], [0.6, -1]],
  [...arc([-0.03, 0.53], [0.52, 0.47], 150, -90), ...arc([-0.03, -0.46], [0.6, 0.54], 80, -150)],
  [[0.68, -0.45], [-0.7, -0.45], [0.3, 1], [0.3, -1]],
  [[0.5, 1], [-0.4, 1], ...arc([-0.03, -0.37], [0.62, 0.63], 132, -145)],
  SIX,
  [[-0.58, 1], [0.58, 1], [-0.2, -1]],
  [...arc([0, 0.55], [0.48, 0.45], -90, 270), ...arc([0, -0.46], [0.59, 0.54], 90, 450)],
  SIX.map(([x, y]) => [-x, -y]),
];

const CELL_PIXELS = 96;

function numberSvg(number: number): string {
  const digits = [...String(number)].map(Number);
  const size = CELL_PIXELS * (digits.length === 1 ? 0.255 : 0.2);
  const x = ((number % NUMBER_CELLS) + 0.5) * CELL_PIXELS;
  const y = (NUMBER_CELLS - Math.floor(number / NUMBER_CELLS) - 0.5) * CELL_PIXELS;
  const offsets = digits.length === 1 ? [0] : [-1.02, 0.68];
  const strokes = digits.map((digit, place) => {
    const points = NUMERALS[digit].map(([across, up]) => `${across + offsets[place]},${up}`);
    return `<polyline points="${points.join(' ')}"/>`;
  });
  return `<g transform="translate(${x} ${y}) scale(${size} ${-size})">${strokes.join('')}</g>`;
}

/** The sheet of car numbers, dark on white. */
export async function writeNumberSheet(path: string): Promise<void> {
  const side = NUMBER_CELLS * CELL_PIXELS;
  const numbers = Array.from({ length: MAX_CARS }, (_, id) => numberSvg(id + 1));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">
    <rect width="100%" height="100%" fill="#fff"/>
    <g fill="none" stroke="#241a38" stroke-width="0.5" stroke-linecap="round"
      stroke-linejoin="round">${numbers.join('')}</g>
  </svg>`;
  await sharp(Buffer.from(svg)).png({ palette: true, colours: 16, dither: 0 }).toFile(path);
}
