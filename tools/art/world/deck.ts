import { APOTHEM } from '../../../src/model/hexagon';
import { ARENAS } from '../../../src/model/arenas';
import type { ArenaId } from '../../../src/model/setup';
import { MODELLED_RADIUS, RIM_METRES, SHARD_METRES } from '../../../src/view/world/deck-shape';
import type { Material, Part, Vec3 } from '../kit/part';
import { range } from './curves';
import { polygons } from './shapes';

const SHARD_DEPTH = 0.9;
const BROKEN_EDGE: Vec3 = [0.9, 0.85, 0.9];

export function deckPictureFile(arena: ArenaId): string {
  return `${arena}-deck.webp`;
}

/** The floor inside the rim, and one of the triangles that it breaks into. */
export function deckParts(arena: ArenaId): Part[] {
  const material: Material = {
    name: 'deck',
    diffuse: '#ffffff',
    diffuseMap: deckPictureFile(arena),
    ...(arena === 'ice'
      ? { specular: '#a0a0a0', shininess: 70 }
      : { specular: '#606060', shininess: 24 }),
  };
  const [inner, outer] = [ARENAS[arena].holeRadius, MODELLED_RADIUS - RIM_METRES];
  const floor = range(6).map((side) => [
    onCircle(inner, side / 6),
    onCircle(outer, side / 6),
    onCircle(outer, (side + 1) / 6),
    ...(inner > 0 ? [onCircle(inner, (side + 1) / 6)] : []),
  ]);
  return [polygons('deck', material, floor), ...shard(material)].map(withPlanUvs);
}

/** Centred on the origin, with a corner toward +z. */
function shard(material: Material): Part[] {
  const top = range(3).map((corner) => onCircle(SHARD_METRES / (2 * APOTHEM), corner / 3 - 1 / 4));
  const bottom = top.map(([x, , z]): Vec3 => [x * 0.8, -SHARD_DEPTH, z * 0.8]);
  const walls = range(3).map((at) => [
    top[at],
    bottom[at],
    bottom[(at + 1) % 3],
    top[(at + 1) % 3],
  ]);
  const broken = polygons('shard', material, [...walls, bottom.toReversed()]);
  return [
    polygons('shard', material, [top]),
    { ...broken, colours: broken.positions.map(() => BROKEN_EDGE) },
  ];
}

/** Anticlockwise seen from above. */
function onCircle(radius: number, turns: number): Vec3 {
  return [radius * Math.cos(turns * 2 * Math.PI), 0, -radius * Math.sin(turns * 2 * Math.PI)];
}

/** The picture lies as the default camera sees it, with its top toward +z. */
function withPlanUvs(part: Part): Part {
  const span = 2 * MODELLED_RADIUS;
  return { ...part, uvs: part.positions.map(([x, , z]) => [0.5 - x / span, 0.5 + z / span]) };
}
