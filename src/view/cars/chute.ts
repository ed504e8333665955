import { length } from '../../model/arithmetic';
import { edgeDistance } from '../../model/deck';
import type { Arena, Spot } from '../../model/state';

const PROBE_METRES = 0.3;
/** Each is taken only if it leads further from the deck, so a narrow gap's middle is found too. */
const STRIDES = [1.4, 1.4, 0.7, 0.35];

/** Moves a spot at the deck's edge to the open air near it: the middle of a gap or a missing tile. */
export function findChute(arena: Arena, spot: Spot): void {
  let metres = edgeDistance(arena, spot.x, spot.z);
  for (let i = 0; i < STRIDES.length; i++) {
    const { x, z } = spot;
    const east =
      edgeDistance(arena, x - PROBE_METRES, z) - edgeDistance(arena, x + PROBE_METRES, z);
    const north =
      edgeDistance(arena, x, z - PROBE_METRES) - edgeDistance(arena, x, z + PROBE_METRES);
    const scale = STRIDES[i] / (length(east, north) || 1);
    const there = edgeDistance(arena, x + east * scale, z + north * scale);
    if (there >= metres) continue;
    metres = there;
    spot.x += east * scale;
    spot.z += north * scale;
  }
}
