import { APOTHEM, distanceWithin, hexDistance } from '../hexagon';
import type { Arena } from '../state';
import { TUNING } from '../tuning';
import { readField, rowAt } from './grids';
import { segmentDistance } from './polygons';
import { GUARD_METRES, surveyOf, tileDistance, type Survey } from './survey';

/** A sound rail is as good as this much deck. */
const RAIL_WORTH = 3;

/** Metres from a point to the nearest edge, a hole's or a missing tile's too; negative off the deck. */
export function edgeDistance(arena: Arena, x: number, z: number): number {
  const within = distanceWithin(arena.radius, arena.holeRadius, x, z);
  const survey = surveyOf(arena.id);
  return survey.isPlain ? within : carve(survey, arena, TUNING.tileDropTicks, within, x, z);
}

/** Whether a point is off the deck, or will be once the tiles due to drop within `ticks` have. */
export function isOffDeck(arena: Arena, x: number, z: number, ticks: number): boolean {
  const within = distanceWithin(arena.radius, arena.holeRadius, x, z);
  const survey = surveyOf(arena.id);
  if (survey.isPlain || within < 0) return within < 0;
  return carve(survey, arena, Math.max(1, TUNING.tileDropTicks - ticks), 0, x, z) < 0;
}

/** Metres to the nearest edge, counting deck that is about to go as gone. */
export function safeDistance(arena: Arena, x: number, z: number): number {
  const within = distanceWithin(arena.safeRadius, arena.holeRadius, x, z);
  const survey = surveyOf(arena.id);
  return survey.isPlain ? within : carve(survey, arena, 1, within, x, z);
}

/** The same, for judging the risk of a fall: an edge behind a sound rail seems further off. */
export function perilDistance(arena: Arena, x: number, z: number): number {
  return arena.rails.length === 0 ? safeDistance(arena, x, z) : fencedDistance(arena, x, z);
}

function carve(
  survey: Survey,
  arena: Arena,
  goneTicks: number,
  within: number,
  x: number,
  z: number,
): number {
  const { edgeField } = survey;
  const metres = edgeField ? Math.min(within, readField(edgeField, x, z)) : within;
  return arena.tiles.length > 0 ? toMissingTile(survey, arena, goneTicks, metres, x, z) : metres;
}

/** Metres to the nearest tile that cracked `goneTicks` ago or more, up to `most`. */
function toMissingTile(
  { layout, tiles }: Survey,
  arena: Arena,
  goneTicks: number,
  most: number,
  x: number,
  z: number,
): number {
  let least = most;
  const row = rowAt(tiles, x, z);
  for (let i = row; i < row + tiles.count && tiles.leastMetres[i] < least; i++) {
    const tile = tiles.things[i];
    if (arena.tiles[tile] < goneTicks) continue;
    least = Math.min(least, tileDistance(layout.tiles[tile], layout.tileWidth, x, z));
  }
  return least;
}

function fencedDistance(arena: Arena, x: number, z: number): number {
  const survey = surveyOf(arena.id);
  const { layout, rails, openEdgeField } = survey;
  const safe = safeDistance(arena, x, z);
  const beyond = Math.max(0, -safe);
  let open = Math.min(Math.abs(safe) + RAIL_WORTH, readField(openEdgeField!, x, z));
  const row = rowAt(rails, x, z);
  for (let i = row; i < row + rails.count && rails.leastMetres[i] < open; i++) {
    const rail = layout.rails[rails.things[i]];
    const failing = rail.hits > 0 && arena.rails[rails.things[i]] >= rail.hits - 1;
    if (failing || rail.footing > arena.safeRadius) {
      open = Math.min(open, segmentDistance(rail, x, z));
    }
  }
  if (safe < 0 && open < beyond + GUARD_METRES) return safe;
  open = Math.max(safe, open - beyond);
  if (arena.safeRadius < arena.fullRadius) {
    open = Math.min(open, arena.safeRadius * APOTHEM - hexDistance(x, z));
  }
  return toMissingTile(survey, arena, 1, open, x, z);
}
