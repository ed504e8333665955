import type { PadButton } from '../../control/menus/pad/pad-face';
import type { IconName } from '../../control/menus/screen';
import { ICON_GRID, ICON_STROKE, ICONS } from '../gui/icons';
import { COLOURS } from '../gui/theme';

const { night, cream, sun, coral, teal, violet } = COLOURS;
const DECK = '#6f9fd0';

/** A deck with two cars on it, about the origin. */
const MATCH = `<path d="M-20-13h40l15 14-13 16h-44l-13-16z" fill="${DECK}" stroke="${sun}" stroke-width="2.5"/>
  <g stroke="${night}" stroke-width="1.5"><rect x="-17" y="-1" width="15" height="10" rx="5" fill="${sun}" transform="rotate(-20)"/>
  <rect x="2" y="-5" width="15" height="10" rx="5" fill="${coral}" transform="rotate(12)"/></g>`;
const casing = (x: number, y: number, width: number, height: number, fill: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="8" fill="${fill}" stroke="${night}" stroke-width="4"/>`;

const PICTURES: Record<NonNullable<PadButton['picture']>, string> = {
  pad: `${casing(28, 3, 96, 56, violet)}<g transform="translate(76 28)">${MATCH}</g>
    ${casing(36, 53, 80, 38, night)}<circle cx="57" cy="72" r="12" fill="none" stroke="${cream}" stroke-width="2"/>
    <circle cx="60" cy="69" r="7" fill="${cream}"/><circle cx="96" cy="72" r="12" fill="${coral}"/>
    <path d="M97.5 64 91 73h4.5l-1 7 6.5-9h-4.5z" fill="${cream}"/>`,
  phone: `${casing(12, 15, 128, 64, teal)}<g transform="translate(76 43) scale(1.15)">${MATCH}</g>
    <circle cx="28" cy="64" r="7" fill="${night}"/><circle cx="124" cy="64" r="7" fill="${coral}" stroke="${night}" stroke-width="2"/>`,
};

function drawing(kind: string, viewBox: string, shapes: string): SVGElement {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  svg.setAttribute('class', kind);
  svg.setAttribute('viewBox', viewBox);
  svg.setAttribute('aria-hidden', 'true');
  svg.innerHTML = shapes;
  return svg;
}

export function drawIcon(name: IconName): SVGElement {
  const { solid = '', line = '', cutOut = '' } = ICONS[name];
  const shapes = `<g stroke-width="${ICON_STROKE}"><path d="${solid}"/><path d="${line}" fill="none"/></g>
    <path d="${cutOut}" fill-rule="evenodd" stroke="none"/>`;
  return drawing('icon', `0 0 ${ICON_GRID} ${ICON_GRID}`, shapes);
}

export function drawPicture(name: keyof typeof PICTURES): SVGElement {
  return drawing('picture', '0 0 152 94', PICTURES[name]);
}
