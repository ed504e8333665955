import type { SkyId } from '../../../src/model/layout/theme';
import {
  SKY_FACES,
  skyFacePath,
  STRATA_SPAN,
  strataPath,
  type SkyFace,
} from '../../../src/view/world/scenery-layout';
import type { Vec3 } from '../kit/part';
import { CLIMATES } from './climates';
import { mix } from './curves';
import { toScreen, writePixels } from './images';
import { Panorama } from './panorama';
import { writeSmallSky } from './small-sky';
import { rockColour } from './strata';

/** Panorama columns for each pixel across a face; 4 would match the faces' mean density. */
const OVERSAMPLING = 6;

/** Each face's direction at s and t, which run from -1 to 1 from its top left. */
const DIRECTIONS: Record<SkyFace, (s: number, t: number) => Vec3> = {
  px: (s, t) => [1, -t, -s],
  py: (s, t) => [s, 1, t],
  pz: (s, t) => [s, -t, 1],
  nx: (s, t) => [-1, -t, s],
  ny: (s, t) => [s, -1, -t],
  nz: (s, t) => [-s, -t, -1],
};

/** The default view gets the most bytes. */
const QUALITY: Record<SkyFace, number> = { px: 72, py: 85, pz: 85, nx: 79, ny: 54, nz: 74 };
const STRATA_PICTURE = { width: 128, height: 1024, quality: 85 };

/** Writes each sky's cube map, with faces `size` pixels across, and its strata. */
export async function writeScenery(
  assets: string,
  skies: readonly SkyId[],
  size: number,
): Promise<void> {
  const { LOWEST_Y, HIGHEST_Y, REPEAT_METRES } = STRATA_SPAN;
  const climates = skies.map((sky) => CLIMATES[sky]);
  const panorama = new Panorama(size * OVERSAMPLING, climates);
  for (const sky of skies) {
    await writePixels(`${assets}/${strataPath(sky)}`, STRATA_PICTURE, (u, v) =>
      toScreen(rockColour(u * REPEAT_METRES, mix(HIGHEST_Y, LOWEST_Y, v))(CLIMATES[sky])),
    );
    for (const face of SKY_FACES) {
      const picture = { width: size, height: size, quality: QUALITY[face] };
      await writePixels(`${assets}/${skyFacePath(sky, face)}`, picture, (u, v) =>
        panorama.colourToward(DIRECTIONS[face](2 * u - 1, 2 * v - 1), CLIMATES[sky]),
      );
    }
    await writeSmallSky(assets, sky);
  }
}
