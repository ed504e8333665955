// An arena's floor as areas that can be joined, cut and inset. Points are the game's [x, z].
import type { CrossSection as Area } from 'manifold-3d';
import { APOTHEM } from '../../../src/model/hexagon';
import type { ArenaLayout } from '../../../src/model/layout/layout';
import { floorDistance, type Polygon } from '../../../src/model/layout/polygons';
import type { Material, Part, Vec3 } from '../kit/part';
import { CrossSection, triangulate } from '../kit/solids';
import { range } from '../world/curves';
import { polar, type Point } from '../world/drawing';
import { polygons } from '../world/shapes';

export type { Area };

/** Deck that is less than twice this across is a bridge. */
const BRIDGE_HALF_WIDTH = 2;
const HAIR = 0.002;
const SURVEY_STEP = 0.5;

/** The middle of a stretch of deck, and the metres from there to the nearest edge. */
export interface Heart {
  x: number;
  z: number;
  room: number;
}

function unionOf(shapes: readonly Polygon[]): Area {
  return shapes
    .map((corners) => new CrossSection([corners.map(({ x, z }): Point => [x, z])], 'NonZero'))
    .reduce((all, area) => all.add(area), CrossSection.square(0));
}

export function floorOf({ outline, holes }: ArenaLayout): Area {
  return unionOf(outline).subtract(unionOf(holes)).simplify(HAIR);
}

export function inset(area: Area, metres: number): Area {
  return area.offset(-metres, 'Miter', 4).simplify(HAIR);
}

/** The corners of a tile about the origin, anticlockwise. */
export function tileCorners(width: number): Point[] {
  return range(6).map((corner) => polar(width / 2 / APOTHEM, (corner + 0.5) / 6));
}

/** All that the loose tiles cover. */
export function pavingOf({ tiles, tileWidth }: ArenaLayout): Area {
  const corners = tileCorners(tileWidth + HAIR);
  const placed = tiles.map(({ x, z }) => corners.map(([a, b]) => ({ x: x + a, z: z + b })));
  return unionOf(placed).simplify(5 * HAIR);
}

/** The floor in two: its broad parts, and the narrow ones that join them. */
export function landAndBridges(floor: Area): { land: Area; bridges: Area } {
  const broad = inset(inset(floor, BRIDGE_HALF_WIDTH), -BRIDGE_HALF_WIDTH - HAIR);
  const land = broad.intersect(floor).simplify(5 * HAIR);
  return { land, bridges: floor.subtract(broad).simplify(5 * HAIR) };
}

/** One for each broad part of the floor, or for the whole if it has none. */
export function heartsOf(layout: ArenaLayout): Heart[] {
  const floor = floorOf(layout);
  const cores = inset(floor, BRIDGE_HALF_WIDTH);
  return (cores.isEmpty() ? floor : cores).decompose().map((core) => {
    const { min, max } = core.bounds();
    const middle = { x: (min[0] + max[0]) / 2, z: (min[1] + max[1]) / 2 };
    const steps = (axis: number): number[] => {
      const count = Math.floor((max[axis] - min[axis]) / 2 / SURVEY_STEP);
      return range(2 * count + 1).map((step) => (step - count) * SURVEY_STEP);
    };
    const worth = ({ x, z, room }: Heart): number =>
      room - 0.05 * Math.hypot(x - middle.x, z - middle.z);
    return steps(0)
      .flatMap((across) => steps(1).map((along) => [middle.x + across, middle.z + along]))
      .map(([x, z]) => ({ x, z, room: floorDistance(layout, x, z) }))
      .reduce((best, spot) => (worth(spot) > worth(best) ? spot : best));
  });
}

/** In the file's space, where x is the game's -x. */
export function raised([x, z]: Point, y: number): Vec3 {
  return [-x, y, z];
}

/** As the deck's picture has them, with its top toward +z. */
export function drawn(area: Area): Point[][] {
  return area.toPolygons().map((loop) => loop.map(([x, z]): Point => [x, -z]));
}

/** An area as a level sheet. It faces up at the deck's level, and down below it. */
export function sheet(name: string, material: Material, area: Area, y: number): Part {
  const outlines = area.toPolygons();
  const corners = outlines.flat();
  const faces = (area.isEmpty() ? [] : triangulate(outlines)).map((triangle) =>
    (y < 0 ? triangle.toReversed() : [...triangle]).map((at) => raised(corners[at], y)),
  );
  return polygons(name, material, faces);
}
