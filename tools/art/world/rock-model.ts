import type { Material, Part, Vec3 } from '../kit/part';
import { add, cross, normalise, subtract } from '../kit/vectors';
import { BUTTES, ringsOf, type Butte } from './buttes';
import { mix, range } from './curves';
import { toScreen, writePixels } from './images';
import { AIR_GLOW, FLOOR_Y, rockColour, STRATA_REPEAT_METRES, SUMMIT_Y } from './strata';
import { lightOn, sunShare } from './sunlight';

const STRATA_FILE = 'strata.webp';
const ROCK: Material = {
  name: 'rock',
  diffuse: '#ffffff',
  emissive: AIR_GLOW,
  diffuseMap: STRATA_FILE,
};
/** The picture runs a little past the rock at both ends, so that they do not wrap together. */
const [LOWEST_Y, HIGHEST_Y] = [FLOOR_Y - 4, SUMMIT_Y + 4];
const SHADOW_CLEARANCE_METRES = 7;

export async function writeStrata(folder: string): Promise<void> {
  await writePixels(`${folder}/${STRATA_FILE}`, { width: 128, height: 1024, quality: 85 }, (u, v) =>
    toScreen(rockColour(u * STRATA_REPEAT_METRES, mix(HIGHEST_Y, LOWEST_Y, v))),
  );
}

export function rockParts(): Part[] {
  return BUTTES.map(butteMesh);
}

function butteMesh(rock: Butte): Part {
  const sides = ringsOf(rock);
  const summit = sides[0].map((): Vec3 => [rock.x, rock.top, rock.z]);
  const rings = [summit, ...sides];
  const point = (level: number, side: number): Vec3 =>
    rings[Math.min(Math.max(level, 0), rings.length - 1)][(side + rock.sides) % rock.sides];

  const part: Required<Part> = {
    name: rock.name,
    material: ROCK,
    quads: true,
    positions: [],
    normals: [],
    colours: [],
    uvs: [],
    triangles: [],
  };
  const addCorner = (level: number, side: number, facing: Vec3): number => {
    const here = point(level, side);
    const round = subtract(point(level, side + 1), point(level, side - 1));
    const down = subtract(point(level + 1, side), point(level - 1, side));
    const smooth: Vec3 = level === 0 ? [0, 1, 0] : normalise(cross(round, down));
    part.normals.push(mirrored(facing));
    part.colours.push(bakedShadow(here, smooth));
    part.uvs.push([side / rock.sides, (here[1] - 0.3 - LOWEST_Y) / (HIGHEST_Y - LOWEST_Y)]);
    return part.positions.push(mirrored(here)) - 1;
  };

  for (const level of range(rings.length - 1)) {
    for (const side of range(rock.sides)) {
      const falling = subtract(point(level + 1, side + 1), point(level, side));
      const rising = subtract(point(level, side + 1), point(level + 1, side));
      const facing = normalise(cross(rising, falling));
      const a = addCorner(level, side, facing);
      const b = addCorner(level + 1, side, facing);
      const c = addCorner(level + 1, side + 1, facing);
      part.triangles.push([a, b, c]);
      if (level > 0) part.triangles.push([a, c, addCorner(level, side + 1, facing)]);
    }
  }
  return part;
}

/** From the game's space to the file's. */
function mirrored([x, y, z]: Vec3): Vec3 {
  return [-x, y, z];
}

/** The vertex colour that turns the shader's full sunlight into the light that gets here. */
function bakedShadow(point: Vec3, normal: Vec3): Vec3 {
  const sun = Math.round(sunShare(add(point, [0, 1, 0]), SHADOW_CLEARANCE_METRES) * 2) / 2;
  const [shaded, full] = [lightOn(normal, sun), lightOn(normal, 1)];
  const share = toScreen([shaded[0] / full[0], shaded[1] / full[1], shaded[2] / full[2]]);
  return share.map((channel) => Math.round(channel * 20) / 20) as Vec3;
}
