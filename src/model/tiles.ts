import { APOTHEM } from './hexagon';
import { rowAt } from './layout/grids';
import { surveyOf, tileDistance } from './layout/survey';
import { isUnderRing } from './ring';
import type { Arena, Car, Hill, MatchState } from './state';
import { TUNING } from './tuning';

const NO_TILE = -1;
/** More cars than this crack tiles no faster. */
const BUSIEST = 5;

/**
 * Cars wear the tiles that they are on. On a steady beat the most worn of those cracks, so that
 * twelve cars do not strip the deck at once. It drops a little later, and may come back.
 */
export function wearTiles(state: MatchState, comeBack: boolean): void {
  const { arena, cars, tileWear, events } = state;
  if (tileWear.length === 0) return;
  ageTiles(state, comeBack);
  if (state.stage !== 'playing') return;

  let weakest = NO_TILE;
  for (let i = 0; i < cars.length; i++) {
    const tile = cars[i].phase === 'driving' ? tileUnder(arena, cars[i]) : NO_TILE;
    if (tile === NO_TILE || arena.tiles[tile] > 0) continue;
    if (state.hill && bearsRing(arena, state.hill, tile)) continue;
    if (++tileWear[tile] < TUNING.tileWearTicks) continue;
    if (weakest === NO_TILE || tileWear[tile] > tileWear[weakest]) weakest = tile;
  }
  const shared = Math.ceil(TUNING.tileBeatTicks / Math.min(cars.length, BUSIEST));
  const beat = comeBack ? shared : Math.max(shared, TUNING.lastingTileBeatTicks);
  if (weakest === NO_TILE || state.stageTicks % beat !== 0) return;
  arena.tiles[weakest] = 1;
  tileWear[weakest] = 0;
  const { x, z } = surveyOf(arena.id).layout.tiles[weakest];
  events.push({ type: 'tile-crack', x, z });
}

function bearsRing(arena: Arena, ring: Hill, tile: number): boolean {
  const { tiles, tileWidth } = surveyOf(arena.id).layout;
  return isUnderRing(ring, tiles[tile], tileWidth / 2 / APOTHEM);
}

function ageTiles({ arena, events }: MatchState, comeBack: boolean): void {
  const { tiles } = arena;
  for (let i = 0; i < tiles.length; i++) {
    if (tiles[i] === 0 || (!comeBack && tiles[i] >= TUNING.tileRiseTicks)) continue;
    if (++tiles[i] >= TUNING.tileBackTicks) tiles[i] = 0;
    if (tiles[i] !== TUNING.tileDropTicks) continue;
    const { x, z } = surveyOf(arena.id).layout.tiles[i];
    events.push({ type: 'tile-drop', x, z });
  }
}

function tileUnder(arena: Arena, { x, z }: Car): number {
  const { layout, tiles } = surveyOf(arena.id);
  const row = rowAt(tiles, x, z);
  for (let i = row; i < row + tiles.count && tiles.leastMetres[i] < 0; i++) {
    const tile = tiles.things[i];
    if (tileDistance(layout.tiles[tile], layout.tileWidth, x, z) < 0) return tile;
  }
  return NO_TILE;
}
