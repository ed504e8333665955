import type { GameId } from '../../src/control/session/choice';
import { PAINTS } from '../../src/control/session/paints';
import { COLOURS } from '../../src/view/gui/theme';

// Drawn on a grid of 120 × 72. A photograph of a match is a blur at the size of a button.
const { night, cream, sun } = COLOURS;

/** A dodgem from the side, standing on (x, y). A negative `size` faces it left. */
function car(paint: number, x: number, y: number, size: number, tilt = 0): string {
  const colour = PAINTS[paint];
  return `<g transform="translate(${x} ${y}) rotate(${tilt}) scale(${size} ${Math.abs(size)})"
      stroke="${night}" stroke-width="1.6" stroke-linejoin="round">
    <path d="M-14-16V-33l10 3.5-10 3.5" fill="${colour}"/>
    <circle cx="-4" cy="-20" r="5.5" fill="${colour}"/>
    <rect x="-4.5" y="-22.2" width="6.8" height="4" rx="1.6" fill="${cream}" stroke-width="1.2"/>
    <path d="M-18-5v-9q0-4 4-4h3l2 5H2l3-3q12 1 13 11z" fill="${colour}"/>
    <circle cx="13" cy="-9.5" r="1.8" fill="${cream}" stroke="none"/>
    <rect x="-20" y="-6" width="40" height="6" rx="3" fill="${COLOURS.plum}"/>
  </g>`;
}

const clash = (x: number, y: number, size: number): string =>
  `<path transform="translate(${x} ${y}) scale(${size})" fill="${sun}" stroke="${cream}" stroke-linejoin="round"
    d="M0-12 2-4.5 9-9 5.5-1.5 12 1 4.5 3 7 10 1 5.5-3 11-4 4-11 5-6-1-11-7-3-5z"/>`;

const ball = (x: number, y: number, radius: number): string =>
  `<g transform="translate(${x} ${y}) scale(${radius / 15}) rotate(14)" fill="${night}">
    <circle r="15" fill="${cream}" stroke="${night}" stroke-width="1.6"/>
    <path d="M0-6 5.7-1.9 3.5 4.9h-7L-5.7-1.9z"/>
    ${[0, 72, 144, 216, 288].map((turn) => `<path transform="rotate(${turn})" d="M-4.5-14.3 0-10.5l4.5-3.8Q0-15.7-4.5-14.3z"/>`).join('')}
  </g>`;

const deck = (x: number, y: number, width: number): string =>
  `<path d="M${x + 7} ${y}h${width - 14}l-6 40h${26 - width}z" fill="#a8482c"/>
  <rect x="${x}" y="${y}" width="${width}" height="6" rx="2" fill="${cream}" stroke="${night}" stroke-width="1.6"/>`;

const bunting = (): string =>
  [0, 3, 2, 7, 0, 1, 9, 5]
    .map((paint, at) => {
      const sag = 9 - 0.55 * (at - 3.5) ** 2;
      return `<path transform="translate(${7.5 + 15 * at} ${sag}) rotate(${4 * (3.5 - at)})" d="M-7.5 0h15L0 12z"
        fill="${PAINTS[paint]}" stroke="${night}" stroke-width="1.2" stroke-linejoin="round"/>`;
    })
    .join('');

const drawing = (top: string, bottom: string, ...parts: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 72">
    <linearGradient id="sky" x2="0" y2="1">
      <stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/>
    </linearGradient>
    <rect width="120" height="72" fill="url(#sky)"/>
    <path d="M0 44h12l4-12h14l5 16h48l5-20h16l4 14h12v30H0z" fill="${night}" opacity=".14"/>
    ${parts.join('')}
  </svg>`;

export const MODE_DRAWINGS: Record<GameId, string> = {
  party: drawing(
    '#7a4fd6',
    '#ff9fb0',
    bunting(),
    deck(2, 58, 116),
    car(2, 22, 58, 0.78, -6),
    car(0, 60, 50, 0.95, -10),
    ball(100, 45, 11),
  ),
  duel: drawing(
    '#5fb8e8',
    '#ffe2a8',
    deck(6, 56, 108),
    clash(60, 33, 1.25),
    car(0, 37, 55, 1.1, -5),
    car(1, 83, 55, -1.1, 5),
  ),
  brawl: drawing(
    '#9a6be0',
    '#ffc98a',
    deck(2, 58, 116),
    car(2, 36, 34, 0.72, 14),
    car(3, 85, 33, -0.72, -16),
    clash(60, 33, 1.5),
    car(0, 38, 58, 0.85, -4),
    car(1, 82, 58, -0.85, 4),
  ),
  survival: drawing(
    '#f0735a',
    '#ffdf8f',
    deck(32, 47, 46),
    car(0, 55, 47, 1),
    car(1, 94, 52, -0.66, 48),
    car(2, 21, 58, 0.56, -50),
  ),
  football: drawing(
    '#4fc0a0',
    '#ffe9b0',
    deck(2, 58, 104),
    `<path d="M101 58V16h17" fill="none" stroke="${night}" stroke-width="6.2" stroke-linejoin="round"/>
    <path d="M101 58V16h17" fill="none" stroke="${PAINTS[1]}" stroke-width="3" stroke-linejoin="round"/>`,
    clash(55, 44, 0.9),
    car(0, 31, 57, 1.05, -5),
    ball(74, 37, 15),
  ),
  hill: drawing(
    '#e86fa8',
    '#ffe0a0',
    deck(2, 58, 116),
    `<path d="M30 56V14h60v42z" fill="${sun}" opacity=".45"/>
    <ellipse cx="60" cy="56" rx="30" ry="5" fill="${sun}" stroke="${night}" stroke-width="1.6"/>
    <path d="M49 21 47 7l7 6 5-9 5 9 7-6-2 14z" fill="${sun}" stroke="${night}" stroke-width="1.6" stroke-linejoin="round"/>`,
    car(0, 61, 56, 1),
    car(1, 105, 54, -0.62, 20),
    car(2, 15, 57, 0.62),
  ),
};
