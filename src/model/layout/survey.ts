import { ARENAS } from '../arenas';
import { hexDistance } from '../hexagon';
import type { Spot } from '../state';
import { rankByCell, sampleField, type DistanceField, type Ranking } from './grids';
import type { ArenaLayout, Rail } from './layout';
import {
  endsOf,
  floorDistance,
  leastDistance,
  piecesOf,
  segmentBetween,
  segmentDistance,
  type Segment,
} from './polygons';
import { perArenaInSteps, type Work } from '../work';

/** A rail this near an edge guards it. One that strays further in stands in the way. */
export const GUARD_METRES = 0.75;
/** Tiles overlap by this, or a car could ride the line between two that have gone. */
const SEAM = 0.01;
const FAR = 100;
const RAIL_PIECE_METRES = 0.1;

/** Tables that follow from a layout alone. They are no part of a match's state. */
export interface DeckSurvey {
  layout: ArenaLayout;
  /** Whether the two hexagons say all there is to say of the edge, and no rail stands within. */
  isRing: boolean;
  /** Whether any two points of the deck have a straight way between them. */
  isConvex: boolean;
  /** Metres to the edge, unless the deck is hexagonal. */
  edgeField: DistanceField | undefined;
  /** Metres to the nearest edge with no rail, if any has one. */
  openEdgeField: DistanceField | undefined;
  innerRails: readonly Rail[];
  /** From centre to side of a hexagon about the origin that has no rail's middle line in it. */
  railFreeMetres: number;
  tiles: Ranking;
  rails: Ranking;
}

/** Metres from a point to a tile; negative on it. */
export function tileDistance(tile: Spot, width: number, x: number, z: number): number {
  return hexDistance(z - tile.z, x - tile.x) - width / 2 - SEAM;
}

function hasConvexFloor({ edges }: ArenaLayout): boolean {
  const corners = edges.flatMap(endsOf);
  return edges.every(({ x, z, axisX, axisZ }) => {
    const sides = corners.map((corner) => (corner.x - x) * axisZ - (corner.z - z) * axisX);
    return Math.min(...sides) > -SEAM || Math.max(...sides) < SEAM;
  });
}

function openEdgesOf({ edges, rails }: ArenaLayout): Segment[] {
  return edges.flatMap((edge) => {
    const runs: Spot[][] = [];
    let run: Spot[] | undefined;
    for (const piece of piecesOf(edge, GUARD_METRES / 2)) {
      const [from, to] = endsOf(piece);
      if (leastDistance(rails, piece.x, piece.z) <= GUARD_METRES) run = undefined;
      else if (run) run[1] = to;
      else runs.push((run = [from, to]));
    }
    return runs.map(([from, to]) => segmentBetween(from, to));
  });
}

function railFreeMetresOf({ rails }: ArenaLayout): number {
  return rails
    .flatMap((rail) => piecesOf(rail, RAIL_PIECE_METRES))
    .reduce((least, { x, z }) => Math.min(least, hexDistance(x, z) - RAIL_PIECE_METRES), FAR);
}

function sampleOpenEdges(layout: ArenaLayout): Work<DistanceField> {
  const open = openEdgesOf(layout);
  return sampleField((x, z) => Math.min(FAR, leastDistance(open, x, z)));
}

export const [surveyOf, workOnSurvey] = perArenaInSteps((id) => takeSurvey(ARENAS[id]));

export function* takeSurvey(layout: ArenaLayout): Work<DeckSurvey> {
  const { isHexagonal, tiles, tileWidth, rails } = layout;
  const innerRails = rails.filter((rail) =>
    [rail, ...endsOf(rail)].some(({ x, z }) => floorDistance(layout, x, z) > GUARD_METRES),
  );
  return {
    layout,
    isRing: isHexagonal && tiles.length === 0 && innerRails.length === 0,
    isConvex: tiles.length === 0 && innerRails.length === 0 && hasConvexFloor(layout),
    edgeField: isHexagonal ? undefined : yield* sampleField((x, z) => floorDistance(layout, x, z)),
    openEdgeField: rails.length > 0 ? yield* sampleOpenEdges(layout) : undefined,
    innerRails,
    railFreeMetres: railFreeMetresOf(layout),
    tiles: yield* rankByCell(tiles, (tile, x, z) => tileDistance(tile, tileWidth, x, z)),
    rails: yield* rankByCell(rails, segmentDistance),
  };
}
