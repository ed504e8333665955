// How deck.ts measures its distances.
import { APOTHEM, distanceWithin, hexDistance } from '../hexagon';
import type { Arena } from '../state';
import { TUNING } from '../tuning';
import { readField, rowAt, type DistanceField } from './grids';
import { segmentDistance } from './polygons';
import { GUARD_METRES, surveyOf, tileDistance, type DeckSurvey } from './survey';

/** A sound rail is as good as this much deck. */
const RAIL_WORTH = 3;

/** The question and its answer, since an engine allocates for each fraction that a call carries. */
export const probe = { x: 0, z: 0, metres: 0 };

export function measureEdge(arena: Arena): void {
  probe.metres = distanceWithin(arena.radius, arena.holeRadius, probe.x, probe.z);
  carve(arena, TUNING.tileDropTicks);
}

/** Looks no further than the point itself, which is quicker: the answer is 0 on the deck. */
export function measureOverhang(arena: Arena, ticks: number): void {
  probe.metres = Math.min(0, distanceWithin(arena.radius, arena.holeRadius, probe.x, probe.z));
  carve(arena, Math.max(1, TUNING.tileDropTicks - ticks));
}

export function measureSafe(arena: Arena): void {
  probe.metres = distanceWithin(arena.safeRadius, arena.holeRadius, probe.x, probe.z);
  carve(arena, 1);
}

export function measurePeril(arena: Arena): void {
  measureSafe(arena);
  if (arena.rails.length > 0) allowForRails(arena);
}

/** Looks no further than the metres that the probe is set to. Rails only ever add to a distance. */
export function isPerilWithin(arena: Arena): boolean {
  const margin = probe.metres;
  const toHexagons = distanceWithin(arena.safeRadius, arena.holeRadius, probe.x, probe.z);
  if (toHexagons < margin) probe.metres = toHexagons;
  carve(arena, 1);
  if (probe.metres >= margin) return false;
  if (arena.rails.length > 0) allowForRails(arena);
  return probe.metres < margin;
}

/** Lowers the answer to the deck's own edge, and to the tiles that cracked `goneTicks` ago or more. */
function carve(arena: Arena, goneTicks: number): void {
  const survey = surveyOf(arena.id);
  if (survey.edgeField) carveOutline(survey.edgeField);
  if (arena.tiles.length > 0) carveTiles(survey, arena, goneTicks);
}

function carveOutline(edgeField: DistanceField): void {
  probe.metres = Math.min(probe.metres, readField(edgeField, probe.x, probe.z));
}

function carveTiles({ layout, tiles }: DeckSurvey, arena: Arena, goneTicks: number): void {
  const { x, z } = probe;
  let least = probe.metres;
  const row = rowAt(tiles, x, z);
  for (let i = row; i < row + tiles.count && tiles.leastMetres[i] < least; i++) {
    const tile = tiles.things[i];
    if (arena.tiles[tile] < goneTicks) continue;
    least = Math.min(least, tileDistance(layout.tiles[tile], layout.tileWidth, x, z));
  }
  probe.metres = least;
}

/** Raises the answer, unless an edge with no rail, or a failing one, is as near. */
function allowForRails(arena: Arena): void {
  const survey = surveyOf(arena.id);
  const safe = probe.metres;
  const beyond = Math.max(0, -safe);
  probe.metres = Math.abs(safe) + RAIL_WORTH;
  if (survey.openEdgeField) carveOutline(survey.openEdgeField);
  carveFailingRails(survey, arena);
  const isThroughGap = safe < 0 && probe.metres < beyond + GUARD_METRES;
  probe.metres = isThroughGap ? safe : Math.max(safe, probe.metres - beyond);
  if (arena.safeRadius < arena.fullRadius) {
    const within = arena.safeRadius * APOTHEM - hexDistance(probe.x, probe.z);
    probe.metres = Math.min(probe.metres, within);
  }
  if (arena.tiles.length > 0) carveTiles(survey, arena, 1);
}

function carveFailingRails({ layout, rails }: DeckSurvey, arena: Arena): void {
  const { x, z } = probe;
  let least = probe.metres;
  const row = rowAt(rails, x, z);
  for (let i = row; i < row + rails.count && rails.leastMetres[i] < least; i++) {
    const rail = layout.rails[rails.things[i]];
    const isWeak = rail.hits > 0 && arena.rails[rails.things[i]] >= rail.hits - 1;
    if (isWeak || rail.footing > arena.safeRadius) {
      least = Math.min(least, segmentDistance(rail, x, z));
    }
  }
  probe.metres = least;
}
