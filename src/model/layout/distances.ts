// How the deck's distances are measured. Only the edge assist, for speed, asks here and not deck.ts.
import { APOTHEM, distanceWithin, hexDistance } from '../hexagon';
import type { Arena, Spot } from '../state';
import { TUNING } from '../tuning';
import { RANKED_CELLS, rankedCellAt, readField, rowAt, type DistanceField } from './grids';
import type { ArenaLayout, Rail } from './layout';
import { segmentDistance } from './polygons';
import { GUARD_METRES, surveyOf, tileDistance, type DeckSurvey } from './survey';

/** A sound rail is as good as this much deck. */
const RAIL_WORTH = 3;

/**
 * The question and its answer, since an engine allocates for each fraction that a call carries.
 * A measurement only ever lowers `metres`, so the less that starts at, the sooner it is done.
 */
export interface Probe extends Spot {
  metres: number;
}

let held: Arena | undefined;
/** For each cell of the held deck, how many tiles at the head of its row are known to be whole. */
const wholeTiles = new Uint8Array(RANKED_CELLS);

export function holdTiles(arena: Arena | undefined): void {
  held = arena;
  if (arena) wholeTiles.fill(0);
}

export function createProbe(): Probe {
  return { x: 0, z: 0, metres: Infinity };
}

/** Counts the tiles that are due to drop within `ticks` as gone. */
export function measureEdge(arena: Arena, probe: Probe, ticks: number): void {
  carve(arena, probe, false, Math.max(1, TUNING.tileDropTicks - ticks));
}

export function measureSafe(arena: Arena, probe: Probe): void {
  carve(arena, probe, true, 1);
}

export function measurePeril(arena: Arena, probe: Probe): void {
  const most = probe.metres;
  carve(arena, probe, true, 1);
  // Rails only ever add to a distance.
  if (probe.metres >= most || arena.rails.length === 0) return;
  allowForRails(arena, probe);
  if (probe.metres > most) probe.metres = most;
}

/** Lowers the answer to the deck's edge, and to the tiles that cracked `goneTicks` ago or more. */
function carve(arena: Arena, probe: Probe, isWary: boolean, goneTicks: number): void {
  const radius = isWary ? arena.safeRadius : arena.radius;
  const metres = distanceWithin(radius, arena.holeRadius, probe.x, probe.z);
  if (metres < probe.metres) probe.metres = metres;
  const survey = surveyOf(arena.id);
  if (survey.edgeField !== undefined) carveOutline(survey.edgeField, probe);
  if (survey.tiles.count > 0) carveTiles(survey, arena, probe, goneTicks);
}

function carveOutline(edgeField: DistanceField, probe: Probe): void {
  const metres = readField(edgeField, probe.x, probe.z);
  if (metres < probe.metres) probe.metres = metres;
}

function carveTiles(survey: DeckSurvey, arena: Arena, probe: Probe, goneTicks: number): void {
  const { count, things, leastMetres } = survey.tiles;
  const ages = arena.tiles;
  const cell = rankedCellAt(probe.x, probe.z);
  const end = (cell + 1) * count;
  let i = cell * count;
  if (arena === held) {
    for (i += wholeTiles[cell]; i < end && ages[things[i]] === 0; i++) wholeTiles[cell]++;
  }
  for (; i < end && leastMetres[i] < probe.metres; i++) {
    if (ages[things[i]] >= goneTicks) carveTile(survey.layout, things[i], probe);
  }
}

function carveTile({ tiles, tileWidth }: ArenaLayout, tile: number, probe: Probe): void {
  const metres = tileDistance(tiles[tile], tileWidth, probe.x, probe.z);
  if (metres < probe.metres) probe.metres = metres;
}

/** Raises the answer, unless an edge with no rail, or a failing one, is as near. */
function allowForRails(arena: Arena, probe: Probe): void {
  const survey = surveyOf(arena.id);
  const safe = probe.metres;
  const beyond = Math.max(0, -safe);
  probe.metres = Math.abs(safe) + RAIL_WORTH;
  if (survey.openEdgeField) carveOutline(survey.openEdgeField, probe);
  carveFailingRails(survey, arena, probe);
  const isThroughGap = safe < 0 && probe.metres < beyond + GUARD_METRES;
  probe.metres = isThroughGap ? safe : Math.max(safe, probe.metres - beyond);
  if (arena.safeRadius < arena.fullRadius) {
    const within = arena.safeRadius * APOTHEM - hexDistance(probe.x, probe.z);
    probe.metres = Math.min(probe.metres, within);
  }
  if (arena.tiles.length > 0) carveTiles(survey, arena, probe, 1);
}

function carveFailingRails({ layout, rails }: DeckSurvey, arena: Arena, probe: Probe): void {
  const row = rowAt(rails, probe.x, probe.z);
  for (let i = row; i < row + rails.count && rails.leastMetres[i] < probe.metres; i++) {
    const rail = layout.rails[rails.things[i]];
    const isWeak = rail.hits > 0 && arena.rails[rails.things[i]] >= rail.hits - 1;
    if (isWeak || rail.footing > arena.safeRadius) carveRail(rail, probe);
  }
}

function carveRail(rail: Rail, probe: Probe): void {
  const metres = segmentDistance(rail, probe.x, probe.z);
  if (metres < probe.metres) probe.metres = metres;
}
