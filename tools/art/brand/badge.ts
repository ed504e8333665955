import { CORAL, CREAM, NIGHT, SUN, repeat } from './palette';

const RAYS = 14;
const BULBS_PER_SIDE = 4;

function corner(index: number, radius: number): [number, number] {
  const angle = (index * Math.PI) / 3;
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

function hexagon(radius: number, paint: string): string {
  return `<polygon points="${repeat(6, (index) => `${corner(index, radius)} `)}" ${paint}/>`;
}

/** Fairground lamps along a hexagon. */
function bulbs(radius: number): string {
  return repeat(6 * BULBS_PER_SIDE, (index) => {
    const side = Math.floor(index / BULBS_PER_SIDE);
    const share = index / BULBS_PER_SIDE - side;
    const [from, to] = [corner(side, radius), corner(side + 1, radius)];
    const [x, y] = from.map((start, axis) => start + (to[axis] - start) * share);
    return `<circle cx="${x}" cy="${y}" r="8" fill="${CREAM}" stroke="${SUN}" stroke-width="4"/>`;
  });
}

const SUNBURST = repeat(
  RAYS,
  (index) => `<path d="M0 0L-70-620H70Z" transform="rotate(${(360 * index) / RAYS})"/>`,
);

/** The canyon at sunset, 600 square around the origin, with its horizon at `horizon`. */
export function sunset(horizon: number): string {
  return `
    <rect x="-300" y="-300" width="600" height="${300 + horizon}" fill="url(#sky)"/>
    <g transform="translate(0 ${horizon})">
      <g fill="${CREAM}" opacity=".16">${SUNBURST}</g>
      <path d="M-300-96h84l12 40h26l16 46h300l18-38h20l12-62h112V400H-300Z" fill="#c9484f"/>
      <path d="M-300-40h70l18 50 80 16h260l70-20 16-56h86V400H-300Z" fill="url(#rock)"/>
    </g>`;
}

/** The arena's hexagon as a lit fairground sign, about 570 tall around the origin. */
export const BADGE = `
  <clipPath id="window">${hexagon(270, '')}</clipPath>
  ${hexagon(298, `fill="${NIGHT}" stroke="${NIGHT}" stroke-width="50"`)}
  ${hexagon(294, `fill="${CORAL}" stroke="${CORAL}" stroke-width="36"`)}
  <g clip-path="url(#window)">${sunset(4)}</g>
  ${hexagon(270, `fill="none" stroke="${NIGHT}" stroke-width="8"`)}
  ${bulbs(295)}`;

/** The arena's deck seen from low down, about 560 wide around the origin. */
export const DECK = `
  <g stroke="${NIGHT}" stroke-width="8">
    <path d="M-280 0v34l140 84h280l140-84V0Z" fill="${CORAL}"/>
    <path d="M-280 0l140 84h280l140-84-140-70h-280Z" fill="url(#ivory)"/>
    <path d="M-140 84v34M140 84v34" stroke-width="6"/>
  </g>
  <ellipse cy="10" rx="170" ry="42" fill="${NIGHT}" opacity=".25"/>`;
