import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { readArena } from '../../../src/control/formats/arenas/read-arena';
import { layOut } from '../../../src/model/layout/layout';
import { isPlainHexagon } from '../../../src/view/world/deck-shape';
import { writeModel } from '../kit/obj-writer';
import { deckParts } from './deck';
import { deckPicture, PATTERNS } from './deck-pictures';
import { hexagonParts } from './hexagon-platform';
import { writeSmallVersion, writeSvg } from '../world/images';
import { obstacleParts } from './obstacles';
import { railParts } from './rails';
import { shapedParts } from './shaped-platform';

const ID = /^[a-z][a-z0-9]*$/;

/** Checks `ID.json`, and writes `ID.obj`, `ID.mtl` and the deck's pictures into a folder. */
export async function writeArena(file: string, folder: string): Promise<void> {
  const id = basename(file, '.json');
  if (!ID.test(id))
    throw new Error(`${file}: its name must be small letters and digits, a letter first.`);
  const layout = layOut(readArena(readFileSync(file, 'utf8'), file));
  const picture = `${id}-deck.webp`;
  const parts = [
    ...deckParts(layout, picture),
    ...(isPlainHexagon(layout) ? hexagonParts(layout) : shapedParts(layout)),
    ...railParts(layout),
    ...obstacleParts(layout),
  ];
  writeModel(
    `${folder}/${id}.obj`,
    parts.filter(({ triangles }) => triangles.length > 0),
  );
  const { quality } = PATTERNS[layout.theme.pattern];
  await writeSvg(`${folder}/${picture}`, deckPicture(layout), quality);
  await writeSmallVersion(`${folder}/${picture}`);
}
