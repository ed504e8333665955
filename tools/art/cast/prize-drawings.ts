import type { BurstId, TrailId } from '../../../src/control/session/looks';

const INK = '#241442';
const RAINBOW = ['#f0303c', '#ff9a1c', '#ffe03a', '#38d060', '#2c90ff', '#9a50f0'];
const HEART = 'M0 16C-30-4-14-26 0-10C14-26 30-4 0 16Z';

const drawing = (...shapes: (string | string[])[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke="${INK}" stroke-width="3"
     stroke-linejoin="round" stroke-linecap="round">${shapes.flat().join('')}</svg>`;

const line = (path: string, colour: string, width: number): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

const shape = (path: string, fill: string, transform = ''): string =>
  `<path d="${path}" fill="${fill}" transform="${transform}"/>`;

const arch = (radius: number): string =>
  `M${92 - radius} 90A${radius} ${radius} 0 0 1 92 ${90 - radius}`;

const bubble = (x: number, y: number, radius: number): string =>
  `<g transform="translate(${x} ${y})"><circle r="${radius}" fill="#8fe6ff"/>
   <circle r="${0.72 * radius}" fill="#c8f4ff" stroke="none"/>
   <circle cx="${-0.35 * radius}" cy="${-0.35 * radius}" r="${0.22 * radius}" fill="#fff" stroke="none"/></g>`;

function chequers(): string[] {
  const corner = (column: number, row: number): string =>
    `${8 + 16.8 * column} ${24 + 17 * row + 9 * Math.sin(1.3 * column) - 2 * column + 5}`;
  return Array.from({ length: 15 }, (_, at) => {
    const [column, row] = [at % 5, Math.floor(at / 5)];
    const path = `M${corner(column, row)}L${corner(column + 1, row)}L${corner(column + 1, row + 1)}L${corner(column, row + 1)}Z`;
    return shape(path, at % 2 === 0 ? '#ffffff' : INK);
  });
}

function rocket(x: number, y: number, size: number, colour: string): string[] {
  const rays = Array.from(
    { length: 10 },
    (_, ray) => `translate(${x} ${y}) rotate(${36 * ray}) scale(${size})`,
  );
  return rays.map((transform) => shape('M0-7L5-28A5 5 0 0 0-5-28Z', colour, transform));
}

const scrap = (at: number): string =>
  shape(
    'M-7-5H7V5H-7Z',
    RAINBOW[at % RAINBOW.length],
    `translate(50 50) rotate(${137.5 * at}) translate(${10.4 * Math.sqrt(at + 0.5)} 0) rotate(${50 * at})`,
  );

/** The menus' pictures of the prizes that are no models. */
export const PRIZE_DRAWINGS: Record<TrailId | BurstId, string> = {
  rainbow: drawing(
    `<g stroke-linecap="butt">`,
    line(arch(56), INK, 56),
    RAINBOW.map((colour, band) => line(arch(77 - 8.4 * band), colour, 8.8)),
    '</g>',
  ),
  bubbles: drawing(bubble(17, 80, 12), bubble(22, 44, 15), bubble(53, 80, 15), bubble(66, 34, 28)),
  hearts: drawing(
    shape(HEART, '#ff8fc0', 'translate(20 78) rotate(-20) scale(.85)'),
    shape(HEART, '#ff8fc0', 'translate(76 82) rotate(18) scale(.7)'),
    shape(HEART, '#ff3468', 'translate(54 38) rotate(10) scale(1.9)'),
  ),
  chequers: drawing(chequers()),
  confetti: drawing(Array.from({ length: 15 }, (_, at) => scrap(at))),
  fireworks: drawing(rocket(72, 28, 0.76, '#40e0ff'), rocket(41, 59, 1.15, '#ff58b8')),
  lightning: drawing(shape('M48 4H78L58 38H82L28 96L42 54H20Z', '#ffe23a')),
  ghost: drawing(
    shape('M16 92V42A34 36 0 0 1 84 42V92L73 82L61 93L50 82L39 93L27 82Z', '#f6f4ff'),
    [38, 62].map((x) => `<ellipse cx="${x}" cy="40" rx="4" ry="7" fill="${INK}"/>`),
    `<ellipse cx="50" cy="62" rx="6" ry="8" fill="${INK}"/>`,
  ),
};
