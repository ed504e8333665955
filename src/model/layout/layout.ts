import { DEGREE, QUARTER_TURN } from '../arithmetic';
import { APOTHEM, hexDistance } from '../hexagon';
import type { Obstacle, Spot } from '../state';
import type { ArenaFile, FileObstacle, FilePoint, FileShape } from './arena-file';
import {
  edgesOf,
  endsOf,
  floorDistance,
  isOnFloor,
  linksOf,
  piecesOf,
  segmentBetween,
  sidesOf,
  type Floor,
  type Polygon,
  type Segment,
} from './polygons';
import { USUAL_THEME, type Theme } from './theme';

/** No arena reaches beyond the hexagon of this radius. */
export const MOST_RADIUS = 20;
/** Half a rail's thickness. */
export const RAIL_RADIUS = 0.25;
const LONGEST_SECTION = 5.5;
/** Loose tiles leave this much fixed deck along every edge. */
const TILE_BORDER = 1;
const ROUNDING = 1e-6;

/** One section of a rail. */
export interface Rail extends Segment {
  /** The hard hits that break it; 0 if none can. */
  hits: number;
  /** It has gone with the deck while the arena's radius is less than this. */
  footing: number;
}

export interface Start extends Spot {
  heading: number;
}

/** All of an arena that never changes, worked out from its file. */
export interface ArenaLayout extends Floor {
  name: ArenaFile['name'];
  theme: Theme;
  /** A multiple of the tyres' usual hold on the deck. */
  traction: number;
  /** Of the smallest hexagon about the origin that holds the deck, in whole metres. */
  fullRadius: number;
  /** Of the largest that holds none of it. */
  holeRadius: number;
  /** Whether the deck is just what lies between those two. */
  isHexagonal: boolean;
  /** Where the deck ends, in no order. */
  edges: readonly Segment[];
  /** The centres of the loose tiles: hexagons with corners on their z axis. The middle is fixed. */
  tiles: readonly Spot[];
  tileWidth: number;
  rails: readonly Rail[];
  obstacles: readonly Readonly<Obstacle>[];
  /**
   * A pitch's two mouths. A ball that leaves the deck is in the nearer one: as the pitch closes in
   * its ends go first, with their rails, so each goal widens until it is all the edge of its half.
   */
  goals: readonly Segment[];
  /** The radius of a ring, or the places in the order that they are taken. */
  starts: number | readonly Start[];
}

const spotOf = ([x, z]: FilePoint): Spot => ({ x, z });

export function cornersOf(shape: FileShape): Polygon {
  if (!('hexagon' in shape)) return shape.map(spotOf);
  const { hexagon: radius, at: [x, z] = [0, 0] } = shape;
  return [1, 0.5, -0.5, -1, -0.5, 0.5].map((share, i) => ({
    x: x + radius * share,
    z: z + radius * APOTHEM * Math.sign((3 - i) % 3),
  }));
}

/** The radius of the hexagon about the origin that passes through a point. */
export const radiusThrough = ({ x, z }: Spot): number => hexDistance(x, z) / APOTHEM;

/** The radius of a list's only shape, if that is a hexagon about the origin. */
function plainRadius(shapes: readonly FileShape[]): number | undefined {
  const [shape] = shapes;
  if (shapes.length !== 1 || !('hexagon' in shape)) return undefined;
  return shape.at?.some((metres) => metres !== 0) ? undefined : shape.hexagon;
}

function holeRadiusOf(floor: Floor, edges: readonly Segment[]): number {
  if (isOnFloor(floor, 0, 0)) return 0;
  return Math.min(...edges.flatMap((edge) => piecesOf(edge, 0.1)).map(radiusThrough));
}

function tilesOn(floor: Floor & { edges: readonly Segment[] }, width: number): Spot[] {
  const tiles: Spot[] = [];
  const most = Math.ceil(MOST_RADIUS / width);
  for (let row = -most; row <= most; row++) {
    for (let column = -most; column <= most; column++) {
      const x = width * (column + (row & 1) / 2);
      const z = width * APOTHEM * row;
      const fits = floorDistance(floor, x, z) >= width / 2 / APOTHEM + TILE_BORDER;
      if (fits && (x !== 0 || z !== 0)) tiles.push({ x, z });
    }
  }
  return tiles;
}

export function sectionsOf({ along, hits = 0 }: NonNullable<ArenaFile['rails']>[number]): Rail[] {
  const runs = 'hexagon' in along ? sidesOf(cornersOf(along)) : linksOf(cornersOf(along));
  return runs
    .flatMap((run) => piecesOf(run, LONGEST_SECTION))
    .map((piece) => {
      const { x, z, axisX, axisZ, halfLength } = piece;
      const footing = Math.max(...endsOf(piece).map(radiusThrough)) - ROUNDING;
      return { x, z, axisX, axisZ, halfLength, hits, footing };
    });
}

function obstacleOf(entry: FileObstacle): Obstacle {
  const { kind, radius } = entry;
  const [x, z] = entry.at;
  return kind === 'bumper'
    ? { kind, x, z, heading: 0, spin: 0, halfLength: 0, radius }
    : { kind, x, z, heading: QUARTER_TURN, spin: entry.spin, halfLength: entry.reach, radius };
}

export function layOut(file: ArenaFile): ArenaLayout {
  const { name, starts, holes = [], rails = [], obstacles = [], goals = [] } = file;
  const floor = { outline: file.outline.map(cornersOf), holes: holes.map(cornersOf) };
  const edges = edgesOf(floor);
  const fullRadius = Math.ceil(Math.max(...floor.outline.flat().map(radiusThrough)) - ROUNDING);
  const plainHole = holes.length === 0 ? 0 : plainRadius(holes);
  const isHexagonal = plainRadius(file.outline) === fullRadius && plainHole !== undefined;
  return {
    name,
    theme: { ...USUAL_THEME, ...file.theme },
    traction: file.surface.traction,
    fullRadius,
    holeRadius: isHexagonal ? plainHole : holeRadiusOf(floor, edges),
    isHexagonal,
    ...floor,
    edges,
    tiles: file.tiles ? tilesOn({ ...floor, edges }, file.tiles.width) : [],
    tileWidth: file.tiles?.width ?? 0,
    rails: rails.flatMap(sectionsOf),
    obstacles: obstacles.map(obstacleOf),
    goals: goals.map(({ from, to }) => segmentBetween(spotOf(from), spotOf(to))),
    starts:
      'ring' in starts
        ? starts.ring
        : starts.map(([x, z, degrees]) => ({ x, z, heading: degrees * DEGREE })),
  };
}
