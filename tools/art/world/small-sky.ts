import sharp from 'sharp';
import type { ArenaId } from '../../../src/model/setup';
import {
  SKY_FACES,
  skyFacePath,
  SMALL_SKY_SIZE,
  smallSkyPath,
} from '../../../src/view/world/scenery-layout';
import { writeWebp } from './images';

const QUALITY = 40;

/** Shrinks an arena's six faces, as written, into the one picture that the game fetches first. */
export async function writeSmallSky(assets: string, arena: ArenaId): Promise<void> {
  const faces = SKY_FACES.map((face) =>
    sharp(`${assets}/${skyFacePath(arena, face)}`)
      .resize(SMALL_SKY_SIZE)
      .removeAlpha()
      .raw()
      .toBuffer(),
  );
  const strip = sharp(Buffer.concat(await Promise.all(faces)), {
    raw: { width: SMALL_SKY_SIZE, height: SMALL_SKY_SIZE * faces.length, channels: 3 },
  });
  await writeWebp(`${assets}/${smallSkyPath(arena)}`, strip, QUALITY);
}
