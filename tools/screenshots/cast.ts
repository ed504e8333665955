import sharp, { type OverlayOptions, type Sharp } from 'sharp';
import { ROSTER } from '../../src/control/bots/roster';
import { HAT_IDS } from '../../src/control/session/looks';
import type { Entrant } from '../../src/control/session/seats';
import { bundlePage } from '../../test/browser/support/bundle-page';
import { openPage } from '../../test/browser/support/test-page';
import type { Sitting } from './in-page/cast';

declare function sit(sitting: Sitting): Promise<string>;

const CARD = { width: 390, height: 400, across: 4 };
const [LARGE, MEDIUM, SMALL] = [290, 100, 30];
/** The front, the side and the back, from about as high as a match is watched. */
const SMALL_VIEWS = [0.3, 1.4, 2.9].map((turn) => ({ turn, elevation: 0.6 }));
const MOODS = ['flinch', 'panic', 'gloat'] as const;
const DECK_COLOUR = '#7fa3c8';

const CAST: Entrant[] = [
  { name: 'You', body: 'classic', paint: 0 },
  ...ROSTER.map(({ name, body, paint, head }) => ({ name, body, paint, look: { head } })),
];

const caption = (name: string): Buffer =>
  Buffer.from(
    `<svg width="200" height="34"><text x="10" y="26" font-family="sans-serif" font-size="22" font-weight="bold" fill="#241442">${name}</text></svg>`,
  );

/** Everyone at full size, in three moods and a hat, and at 30 px in colour and as an outline. */
export async function castSheet(): Promise<Sharp> {
  const opened = await openPage({ folder: await bundlePage('tools/screenshots/in-page/cast.ts') });
  const draw = async (sitting: Sitting): Promise<Buffer> => {
    const url = await opened.page.evaluate((asked) => sit(asked), sitting);
    return Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
  };
  const layers: OverlayOptions[] = [];
  try {
    for (const [at, entrant] of CAST.entries()) {
      const put = (input: Buffer, x: number, y: number): unknown =>
        layers.push({
          input,
          left: (at % CARD.across) * CARD.width + x,
          top: Math.floor(at / CARD.across) * CARD.height + y,
        });
      const pose = { entrant, turn: 0.5, elevation: 0.25, pixels: MEDIUM };
      put(await draw({ ...pose, pixels: LARGE }), 0, 10);
      put(caption(entrant.name), 0, 0);
      for (const [row, mood] of MOODS.entries())
        put(await draw({ ...pose, mood, headOnly: true }), LARGE - 10, row * MEDIUM);
      const look = { ...entrant.look, hat: HAT_IDS[at % HAT_IDS.length] };
      put(await draw({ ...pose, entrant: { ...entrant, look } }), LARGE - 10, 3 * MEDIUM - 5);
      for (const [column, view] of SMALL_VIEWS.entries()) {
        const small = await draw({ entrant, ...view, headOnly: true, pixels: SMALL });
        put(small, 20 + 40 * column, LARGE + 20);
        put(await sharp(small).linear(0, 0).toBuffer(), 150 + 40 * column, LARGE + 20);
      }
    }
  } finally {
    await opened.close();
  }
  const [width, height] = [CARD.across * CARD.width, (CAST.length / CARD.across) * CARD.height - 5];
  const sheet = sharp({ create: { width, height, channels: 3, background: DECK_COLOUR } });
  return sheet.composite(layers).webp({ quality: 88 });
}
