// Draws the logo, the app's icons and a link's picture as SVG, and writes them to assets/brand.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp, { type Sharp } from 'sharp';
import { BADGE, DECK, sunset } from './badge';
import { DODGEM, IMPACT } from './dodgem';
import { word } from './lettering';
import { CORAL, CREAM, svg } from './palette';

const FOLDER = join(import.meta.dirname, '../../../assets/brand');
const ICON_SIZE = 600;
const ICON_CORNER = 132;
/** Android may crop a maskable icon to a circle of 80 % of its width. */
const MASKABLE_ZOOM = 0.8;
/** For chat previews, some of which show only the middle square. */
const PREVIEW = { width: 800, height: 420, logoWidth: 620 };
const PNG = { palette: true, effort: 10, dither: 0.6 };

/** A cream rim round the whole shape, for dark ground. Drawn apart: Safari blurs what it filters. */
const KEYLINE = `<filter id="keyline">
  <feGaussianBlur in="SourceAlpha" stdDeviation="4"/>
  <feComponentTransfer result="grown">
    <feFuncA type="linear" slope="22" intercept="-1"/>
  </feComponentTransfer>
  <feFlood flood-color="${CREAM}"/>
  <feComposite in2="grown" operator="in"/>
</filter>`;

async function logo(): Promise<string> {
  const canyon = await word('CANYON', { face: 'url(#ivory)', bevel: '#f2b27a', side: '#8a4bb8' });
  const bumpers = await word('BUMPERS', { face: 'url(#gold)', bevel: '#ff9d1f', side: CORAL });
  return svg(
    1000,
    600,
    `${KEYLINE}<use href="#logo" filter="url(#keyline)"/>
    <g id="logo" transform="translate(22 12) scale(.955)">
      <g transform="translate(500 326) scale(.93)">${BADGE}</g>
      <g transform="translate(672 146) rotate(12) scale(.78)">${IMPACT}</g>
      <g transform="translate(500 192) rotate(-8) scale(.76)">${DODGEM}</g>
      <g transform="translate(497 386) rotate(-4) skewX(-6)">
        <g transform="translate(-4-78) scale(.146)">${canyon}</g>
        <g transform="translate(0 60) scale(.194)">${bumpers}</g>
      </g>
    </g>`,
  );
}

function icon(zoom: number, cornerRadius: number): string {
  return svg(
    ICON_SIZE,
    ICON_SIZE,
    `<clipPath id="tile">
      <rect width="${ICON_SIZE}" height="${ICON_SIZE}" rx="${cornerRadius}"/>
    </clipPath>
    <g clip-path="url(#tile)"><g transform="translate(300 300)">
      ${sunset(96)}
      <g transform="scale(${zoom})">
        <g transform="translate(0 166) scale(.92)">${DECK}</g>
        <g transform="translate(196-56) rotate(12) scale(.9)">${IMPACT}</g>
        <g transform="translate(20 72) rotate(-5) scale(1.06)">${DODGEM}</g>
      </g>
    </g></g>`,
  );
}

const bitmap = (drawing: string): Sharp => sharp(Buffer.from(drawing));

// As a drawing it is a tenth of a bitmap's download.
await writeFile(join(FOLDER, 'logo.svg'), `${(await logo()).replace(/\s+/g, ' ')}\n`);

const { width, height, logoWidth } = PREVIEW;
const sky = `<g transform="translate(${width / 2} ${height / 2}) scale(1.4)">${sunset(96)}</g>`;
await bitmap(svg(width, height, sky))
  .composite([
    {
      input: await bitmap(await logo())
        .resize(logoWidth)
        .toBuffer(),
    },
  ])
  .jpeg({ quality: 72, mozjpeg: true })
  .toFile(join(FOLDER, 'app/preview.jpg'));

const rounded = icon(1, ICON_CORNER);
for (const [name, size, drawing] of [
  ['favicon', 48, rounded],
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable', 512, icon(MASKABLE_ZOOM, 0)],
  // iOS rounds the corners itself, and fills transparency with black.
  ['apple-touch-icon', 180, icon(1, 0)],
] as const) {
  await bitmap(drawing)
    .resize(size)
    .png(PNG)
    .toFile(join(FOLDER, 'app', `${name}.png`));
}
