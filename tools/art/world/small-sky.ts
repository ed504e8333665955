import sharp from 'sharp';
import type { SkyId } from '../../../src/model/layout/theme';
import {
  SKY_FACES,
  skyFacePath,
  SMALL_SKY_SIZE,
  smallSkyPath,
} from '../../../src/view/world/scenery-layout';
import { writeWebp } from './images';

const QUALITY = 40;

/** Shrinks a sky's six faces, as written, into the one picture that the game fetches first. */
export async function writeSmallSky(assets: string, sky: SkyId): Promise<void> {
  const faces = SKY_FACES.map((face) =>
    sharp(`${assets}/${skyFacePath(sky, face)}`)
      .resize(SMALL_SKY_SIZE)
      .removeAlpha()
      .raw()
      .toBuffer(),
  );
  const strip = sharp(Buffer.concat(await Promise.all(faces)), {
    raw: { width: SMALL_SKY_SIZE, height: SMALL_SKY_SIZE * faces.length, channels: 3 },
  });
  await writeWebp(`${assets}/${smallSkyPath(sky)}`, strip, QUALITY);
}
