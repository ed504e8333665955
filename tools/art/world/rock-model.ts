import type { Material, Part, Vec3 } from '../kit/part';
import { add, cross, normalise, subtract } from '../kit/vectors';
import { archRings } from './arch';
import { BUTTES, ringsOf } from './buttes';
import { range } from './curves';
import { toScreen } from './images';
import { sunShare } from './sunlight';

/** The game colours it with each arena's strata. */
const ROCK: Material = { name: 'rock', diffuse: '#ffffff' };
const SHADOW_CLEARANCE_METRES = 7;

export function rockParts(): Part[] {
  const buttes = BUTTES.map((rock) => {
    const sides = ringsOf(rock);
    const summit = sides[0].map((): Vec3 => [rock.x, rock.top, rock.z]);
    return facetedRock(rock.name, [summit, ...sides]);
  });
  return [...buttes, facetedRock('arch', archRings())];
}

/** Flat facets from each ring of points to the next. A ring may be closed to one point. */
function facetedRock(name: string, rings: Vec3[][]): Part {
  const positions: Vec3[] = [];
  const normals: Vec3[] = [];
  const triangles: Vec3[] = [];
  for (const level of range(rings.length - 1)) {
    const [upper, lower] = [rings[level], rings[level + 1]];
    for (const side of range(upper.length)) {
      const next = (side + 1) % upper.length;
      const [a, b, c, d] = [upper[side], lower[side], lower[next], upper[next]];
      const facing = normalise(cross(subtract(d, b), subtract(c, a)));
      const first = positions.length;
      positions.push(a, b, c, d);
      normals.push(facing, facing, facing, facing);
      triangles.push([first, first + 1, first + 2]);
      if (String(a) !== String(d)) triangles.push([first, first + 2, first + 3]);
    }
  }
  return {
    name,
    material: ROCK,
    positions: positions.map(mirrored),
    normals: normals.map(mirrored),
    colours: positions.map(bakedShadow),
    triangles,
    quads: true,
  };
}

/** From the game's space to the file's. */
function mirrored([x, y, z]: Vec3): Vec3 {
  return [-x, y, z];
}

/** The share of sunlight that gets here, as a vertex colour. */
function bakedShadow(point: Vec3): Vec3 {
  const sun = Math.round(sunShare(add(point, [0, 1, 0]), SHADOW_CLEARANCE_METRES) * 2) / 2;
  return toScreen([sun, sun, sun]);
}
