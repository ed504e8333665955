import { CORAL, CREAM, NIGHT, PLUM, SUN, repeat } from './palette';

const SHELL = `M-168-14C-180-70-170-122-138-130C-112-135-106-104-96-86C-80-60-20-56 6-78
  C22-94 34-108 66-108C128-108 176-66 174-14C170 18 90 36 8 36C-80 36-160 20-168-14Z`;

function star(points: number, outer: number, inner: number): string {
  const corners = repeat(2 * points, (index) => {
    const radius = index % 2 === 0 ? outer : inner;
    const angle = (Math.PI * index) / points;
    return `${radius * Math.sin(angle)},${-radius * Math.cos(angle)} `;
  });
  return `<polygon points="${corners}"/>`;
}

const POLE = `
  <path d="M-146-110L-172-250" stroke-width="21"/>
  <path d="M-170-246C-198-260-216-228-256-232C-228-208-200-208-162-190Z" fill="url(#gold)"/>
  <path d="M-146-110L-172-250" stroke="${CREAM}" stroke-width="7"/>
  <circle cx="-173" cy="-256" r="13" fill="${CORAL}"/>`;

const SKIRT = `
  <path d="M-198 0C-198-70 200-70 200 0V16C200 62 100 84 4 84C-96 84-198 62-198 16Z"
    fill="url(#rubber)"/>
  <path d="M-176 26C-150 46-110 54-76 58M-52 60L-36 61" fill="none" stroke="#a58ad0"/>
  <path d="M-180-8C-180-60 184-60 184-8C184 30 94 48 6 48C-86 48-180 30-180-8Z" fill="${SUN}"
    stroke-width="6"/>`;

const DRIVER = `
  <path d="M-140-126C-130-150-96-152-70-140L40-100L0-40H-120Z" fill="${PLUM}"/>
  <path d="M-98-50C-104-100-84-128-48-128C-12-128 4-96 0-50Z" fill="${CORAL}"/>
  <path d="M56-90L34-112" stroke-width="14"/>
  <ellipse rx="13" ry="31" transform="translate(32-116) rotate(24)" fill="none" stroke-width="13"/>
  <path d="M-62-100C-40-80-8-88 16-108" fill="none" stroke-width="37"/>
  <path d="M-66-104C-40-80-8-88 16-108" fill="none" stroke="${CORAL}" stroke-width="22"/>
  <circle cx="20" cy="-111" r="15" fill="${CREAM}" stroke-width="7"/>
  <g transform="translate(-40-180) rotate(8)">
    <circle r="64" fill="url(#ivory)"/>
    <path d="M-30-56C-4-58 16-42 24-22H48C40-46 20-62-2-64Z" fill="${CORAL}" stroke="none"/>
    <circle r="64" fill="none"/>
    <path d="M-16-18C10-26 46-26 64-18C72 0 68 18 58 30C34 38 0 36-14 26C-24 14-24-8-16-18Z"
      fill="url(#visor)" stroke-width="6"/>
    <g stroke="none">
      <path d="M0-8L27 1C28 26-2 28 0-8ZM37 1L58-8C62 26 36 26 37 1Z" fill="#fff"/>
      <circle cx="18" cy="7" r="6" fill="${NIGHT}"/>
      <circle cx="51" cy="6" r="5.5" fill="${NIGHT}"/>
    </g>
    <circle cx="-38" cy="8" r="10" fill="${SUN}" stroke-width="5"/>
    <path d="M-48-22C-44-32-38-38-32-42" fill="none" stroke="#fff"/>
  </g>`;

const BODY = `
  <clipPath id="shell"><path d="${SHELL}"/></clipPath>
  <path d="${SHELL}" fill="url(#paint)"/>
  <g clip-path="url(#shell)" fill="none">
    <path d="M54-112C104-96 134-50 130 34" stroke="${CREAM}" stroke-width="24"/>
    <path d="M-180-22C-130 24 110 44 190-26" stroke="#075f73" stroke-width="26" opacity=".45"/>
    <path d="M-156-66C-156-88-152-104-142-113M-70-52C-40-44-2-48 20-68C28-76 34-84 42-88"
      stroke="#d5fff4"/>
  </g>
  <path d="${SHELL}" fill="none"/>
  <g stroke-width="6">
    <ellipse cx="82" cy="-26" rx="24" ry="26" fill="url(#gold)"/>
    <ellipse cx="162" cy="-42" rx="15" ry="23" fill="url(#gold)" transform="rotate(-14 162-42)"/>
  </g>
  <g stroke="none" fill="#fff">
    <circle cx="84" cy="-30" r="12"/><ellipse cx="163" cy="-46" rx="7" ry="11"/>
  </g>
  <g transform="translate(-104-26) rotate(10)" fill="${CREAM}" stroke="${CREAM}" stroke-width="5">
    ${star(5, 23, 11)}
  </g>`;

/** A cartoon dodgem facing right, about 400 wide, with the middle of its skirt at the origin. */
export const DODGEM = `<g stroke="${NIGHT}" stroke-width="8">${POLE}${SKIRT}${DRIVER}${BODY}</g>`;

/** The flash of a hit, about 180 across. */
export const IMPACT = `
  <g fill="url(#gold)" stroke="${NIGHT}" stroke-width="8">${star(8, 92, 50)}</g>
  <g fill="#fff">${star(8, 52, 27)}</g>`;
