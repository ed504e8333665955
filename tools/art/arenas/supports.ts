import type { ArenaLayout } from '../../../src/model/layout/layout';
import { isOnFloor } from '../../../src/model/layout/polygons';
import { standsOnFrame } from '../../../src/view/world/deck-shape';
import type { Part, Vec3 } from '../kit/part';
import { ringsOf } from '../world/buttes';
import { mix, range } from '../world/curves';
import { polar, type Point } from '../world/drawing';
import { facetedRock } from '../world/faceted-rock';
import { matte } from '../world/finishes';
import { hash } from '../world/noise';
import { heartsOf, raised, type Heart } from './plan';
import { bar, polygons } from '../world/shapes';
import type { Side } from './sides';

export const UNDERSIDE_Y = -1.7;
const FACETS = 18;
const WAIST_Y = -22;
/** From the underside down: each ring's height, and how far it has narrowed to the waist. */
// prettier-ignore
const CAP = [[UNDERSIDE_Y, 0.12], [-3.4, 0], [-6.5, 0.1], [-7.5, 0.4], [-12, 0.55], [-13.5, 0.85]];
/** A pillar's foot lies this many times as far from the centre as its top. */
const SPLAY = 3;
const HUB_Y = -11;

/** Rock under each broad part of the deck; or, since nothing may stand under a tile, a steel frame. */
export function supportParts(layout: ArenaLayout, shore: Side[]): Part[] {
  if (standsOnFrame(layout)) return [frame(layout, shore)];
  return heartsOf(layout).map((heart) => pillar(layout, heart));
}

/** Metres of deck from the heart outward, at each of the pillar's facets. */
function reachesFrom(layout: ArenaLayout, { x, z, room }: Heart): number[] {
  const reaches = range(FACETS).map((facet) => {
    const [east, north] = polar(1, facet / FACETS);
    let metres = room;
    while (metres < 1.7 * room && isOnFloor(layout, x + east * metres, z + north * metres)) {
      metres += 0.25;
    }
    return metres;
  });
  // The least of its neighbours', or the rock would poke out under a bridge.
  return reaches.map(
    (reach, at) =>
      0.95 * Math.min(reach, reaches[(at + FACETS - 1) % FACETS], reaches[(at + 1) % FACETS]),
  );
}

function pillar(layout: ArenaLayout, heart: Heart): Part {
  const { x, z, room } = heart;
  const shaft = {
    name: '',
    x,
    z,
    top: WAIST_Y,
    topRadius: 0.55 * room,
    spread: 0.1,
    sides: FACETS,
  };
  const rings = ringsOf(shaft).map((ring) =>
    ring.map(([east, y, north]): Vec3 => {
      const lean = (SPLAY - 1) * Math.min((WAIST_Y - y) / 130, 1);
      return [east + x * lean, y, north + z * lean];
    }),
  );
  const reaches = reachesFrom(layout, heart);
  const cap = CAP.map(([y, narrowed], level) =>
    rings[0].map(([waistX, , waistZ], facet): Vec3 => {
      const [east, north] = polar(
        reaches[facet] * mix(0.86, 1, hash(facet, level >> 1)),
        facet / FACETS,
      );
      const sag = level === 0 ? 0 : 1.2 * hash(facet, level + 9);
      return [mix(x + east, waistX, narrowed), y - sag, mix(z + north, waistZ, narrowed)];
    }),
  );
  const summit = cap[0].map((): Vec3 => [x, UNDERSIDE_Y, z]);
  return facetedRock('pillar', [summit, ...cap, ...rings], ([, y]) => (y > -3 ? 0.5 : 1));
}

/** A mast on the canyon's own pillar, and a braced arm to each corner, well below the tiles. */
function frame({ theme }: ArenaLayout, shore: Side[]): Part {
  const arms = shore
    .filter(({ mitres }) => mitres[0] > 0)
    .flatMap((side) => {
      const [x, z] = side.spot(0.5, -0.7);
      const at = (share: number, y: number): Vec3 => raised([x * share, z * share] as Point, y);
      const lower = (share: number): Vec3 => at(share, mix(HUB_Y - 4, -5.5, share));
      const upper = (share: number): Vec3 => at(share, mix(HUB_Y + 2, -4, share));
      return [
        bar(lower(0), lower(1), 0.5),
        bar(upper(0), upper(1), 0.4),
        bar(lower(1), at(1, UNDERSIDE_Y), 0.6),
        ...[0.25, 0.5, 0.75].flatMap((share) => [
          bar(lower(share), upper(share), 0.22),
          bar(lower(share), upper(share + 0.25), 0.2),
        ]),
      ];
    });
  const mast = bar([0, HUB_Y, 0], [0, -0.5, 0], 1.6);
  return polygons('rim', matte('steel', theme.steel), [...arms.flat(), ...mast]);
}
