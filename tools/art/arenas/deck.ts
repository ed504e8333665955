import { APOTHEM } from '../../../src/model/hexagon';
import type { ArenaLayout } from '../../../src/model/layout/layout';
import { isPlainHexagon, RIM_METRES, SHARD_METRES } from '../../../src/view/world/deck-shape';
import type { Material, Part, Vec3 } from '../kit/part';
import { range } from '../world/curves';
import { PATTERNS } from './deck-pictures';
import { floorOf, pavingOf, raised, sheet, tileCorners } from './plan';
import { tileWalls } from './shaped-platform';
import { polygons } from '../world/shapes';
import { sidesRound } from './sides';

const SHARD_DEPTH = 0.9;
const BROKEN_EDGE: Vec3 = [0.9, 0.85, 0.9];

/** All that wears the deck's picture: the floor, one loose tile, and one triangle that it breaks into. */
export function deckParts(layout: ArenaLayout, pictureFile: string): Part[] {
  const material: Material = {
    name: 'deck',
    diffuse: '#ffffff',
    diffuseMap: pictureFile,
    ...PATTERNS[layout.theme.pattern].gloss,
  };
  const floor = isPlainHexagon(layout)
    ? insideRim(layout, material)
    : sheet('deck', material, floorOf(layout).subtract(pavingOf(layout)), 0);
  const parts = [
    floor,
    ...shard(material),
    ...(layout.tiles.length > 0 ? tile(layout, material) : []),
  ];
  return parts.map((part) => withPlanUvs(part, 2 * layout.fullRadius));
}

function insideRim({ holeRadius: inner, fullRadius }: ArenaLayout, material: Material): Part {
  const outer = fullRadius - RIM_METRES;
  const sixths = range(6).map((side) => [
    onCircle(inner, side / 6),
    onCircle(outer, side / 6),
    onCircle(outer, (side + 1) / 6),
    ...(inner > 0 ? [onCircle(inner, (side + 1) / 6)] : []),
  ]);
  return polygons('deck', material, sixths);
}

/** Centred on the origin. Its walls take the picture too, so that it is one draw call. */
function tile({ tileWidth, theme }: ArenaLayout, material: Material): Part[] {
  const corners = tileCorners(tileWidth);
  const walls = tileWalls('tile', theme, sidesRound([corners])).map((part) => ({
    ...part,
    material: {
      ...part.material,
      name: `tile-${part.material.name}`,
      diffuseMap: material.diffuseMap,
    },
  }));
  const underside = corners.map((corner) => raised(corner, -SHARD_DEPTH)).reverse();
  return [
    polygons('tile', material, [corners.map((corner) => raised(corner, 0))]),
    polygons('tile', walls[0].material, [underside]),
    ...walls,
  ];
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
function withPlanUvs(part: Part, span: number): Part {
  return { ...part, uvs: part.positions.map(([x, , z]) => [0.5 - x / span, 0.5 + z / span]) };
}
