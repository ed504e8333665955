import { SKY_FACES, skyFacePath, type SkyFace } from '../../../src/view/world/sky-layout';
import type { Part, Vec3 } from '../kit/part';
import { CrossSection, solidPart } from '../kit/solids';
import { scale } from '../kit/vectors';
import { writePixels } from './images';
import { Panorama } from './panorama';
import { FLOOR_Y } from './strata';
import { BASIN_METRES } from './terrain';

/** Panorama columns for each pixel across a face; 4 would match the faces' mean density. */
const OVERSAMPLING = 7;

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
const QUALITY: Record<SkyFace, number> = { px: 66, py: 85, pz: 84, nx: 72, ny: 50, nz: 68 };

export async function writeCubeMap(assets: string, size: number): Promise<void> {
  const panorama = new Panorama(size * OVERSAMPLING);
  for (const face of SKY_FACES) {
    const image = { width: size, height: size, quality: QUALITY[face] };
    await writePixels(`${assets}/${skyFacePath(face)}`, image, (u, v) =>
      panorama.colourToward(DIRECTIONS[face](2 * u - 1, 2 * v - 1)),
    );
  }
}

/**
 * The skybox is a bowl under a dome, roughly where the baked land is. Its floor is the canyon's, so
 * real rock stays on its baked shadow wherever the camera goes, and stereo sees a true depth.
 */
export function skyboxParts(): Part[] {
  const outline: [number, number][] = [
    [0, FLOOR_Y],
    [BASIN_METRES + 40, FLOOR_Y],
    [470, FLOOR_Y + 8],
    [600, FLOOR_Y + 35],
    [720, FLOOR_Y + 100],
    [820, 120],
    [760, 520],
    [450, 850],
    [0, 950],
  ];
  const solid = new CrossSection([outline]).revolve(24).rotate([-90, 0, 0]);
  const outside = solidPart('skybox', { name: 'sky', diffuse: '#ffffff' }, solid, 180);
  return [
    {
      ...outside,
      normals: outside.normals.map((normal) => scale(normal, -1)),
      triangles: outside.triangles.map(([a, b, c]) => [a, c, b]),
    },
  ];
}
