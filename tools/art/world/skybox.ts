import type { Part } from '../kit/part';
import { CrossSection, solidPart } from '../kit/solids';
import { scale } from '../kit/vectors';
import { FLOOR_Y } from './strata';
import { BASIN_METRES } from './terrain';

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
