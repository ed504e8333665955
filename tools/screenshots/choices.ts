// npm run choices -- [NAME…]. Remakes the small pictures that Free play chooses from.
import { mkdirSync } from 'node:fs';
import sharp, { type Sharp } from 'sharp';
import { GAME_IDS } from '../../src/control/session/choice';
import { ARENAS } from '../../src/model/arenas';
import { ARENA_IDS, type ArenaId } from '../../src/model/setup';
import { closeChromium } from '../../test/browser/support/chromium';
import { MODE_DRAWINGS } from './mode-drawings';
import { photograph, staged } from './photographer';

const FOLDER = 'assets/choices';
const SIZE = { width: 200, height: 120 };
const VIEWPORT = { width: 760, height: 760 };
/** The picture is this much wider than the deck. */
const FRAMING = 1.08;

/** The empty deck, from the high angle that a square window gives. */
function photographArena(arena: ArenaId): Promise<Sharp> {
  const { outline, goals } = ARENAS[arena];
  const reach = Math.max(
    ...outline.flat().map(({ x }) => Math.abs(x)),
    0.9 * ARENAS[arena].fullRadius,
  );
  const mode = goals.length > 0 ? 'football' : 'duel';
  const query = `play=1&bots=0&seed=1&camera=orbit&mode=${mode}&arena=${arena}`;
  return staged({ query, viewport: VIEWPORT }, async (game) => {
    await game.skipCountdown();
    await game.page.addStyleTag({ content: '#screen { display: none }' });
    const picture = sharp(await photograph(game));
    const [middle, side] = await game.page.evaluate(
      (metres) => [0, metres].map((x) => canyonBumpers.project(x, -1.5, 0)),
      reach,
    );
    const scale = (await picture.metadata()).width / VIEWPORT.width;
    const width = Math.round(scale * Math.min(VIEWPORT.width, 2 * FRAMING * (side.x - middle.x)));
    const height = Math.round((width * SIZE.height) / SIZE.width);
    const left = Math.max(0, Math.floor(scale * middle.x - width / 2));
    return picture.extract({ left, top: Math.round(scale * middle.y - height / 2), width, height });
  });
}

const CHOICES: Record<string, () => Promise<Sharp> | Sharp> = Object.fromEntries([
  ...GAME_IDS.map((id) => [
    `mode-${id}`,
    () => sharp(Buffer.from(MODE_DRAWINGS[id]), { density: 288 }),
  ]),
  ...ARENA_IDS.map((id) => [`arena-${id}`, () => photographArena(id)]),
]);

const known = Object.keys(CHOICES);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no picture "${unknown}". Choose from: ${known.join(', ')}.`);

mkdirSync(FOLDER, { recursive: true });
try {
  for (const name of asked.length > 0 ? asked : known) {
    const path = `${FOLDER}/${name}.webp`;
    const { size } = await (await CHOICES[name]()).resize(SIZE).webp({ quality: 62 }).toFile(path);
    console.log(`${path}: ${(size / 1000).toFixed(1)} KB`);
  }
} finally {
  await closeChromium();
}
