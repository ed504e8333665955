import type { Vec3 } from '../kit/part';
import { ARCH_FEET, ARCH_FOOT_Y } from './arch';
import { mix, range } from './curves';
import { hash, smoothNoise } from './noise';
import { FLOOR_Y, STRATA } from './strata';

/** A tower of real rock, cut from the same strata as the baked canyon. */
export interface Butte {
  name: string;
  x: number;
  z: number;
  top: number;
  topRadius: number;
  /** How much of the strata's run it keeps: the less, the sheerer. */
  spread: number;
  sides: number;
}

function butte(x: number, z: number, top: number, topRadius: number, spread: number): Butte {
  return { name: 'buttes', x, z, top, topRadius, spread, sides: topRadius > 8 ? 24 : 18 };
}

/** Small ones stand about the floor, where they give the drop its scale. */
function stump(x: number, z: number, top: number): Butte {
  return { name: 'stumps', x, z, top, topRadius: 6.5, spread: 0.13, sides: 11 };
}

export const BUTTES: Butte[] = [
  { name: 'pillar', x: 0, z: 0, top: -7, topRadius: 3.2, spread: 0.3, sides: 22 },
  butte(-250, 150, 18, 10, 0.27),
  ...ARCH_FEET.map(({ x, z }) => butte(x, z, ARCH_FOOT_Y, 17, 0.3)),
  butte(150, 128, -44, 9, 0.28),
  butte(282, 150, 18, 9, 0.26),
  butte(-258, 10, 72, 16, 0.17),
  butte(105, -10, -94, 9, 0.45),
  butte(170, -190, 72, 15, 0.28),
  butte(20, -215, 18, 14, 0.3),
  butte(-130, -256, 72, 14, 0.17),
  butte(275, -35, 18, 10, 0.28),
  stump(8, 288, -107),
  stump(-8, 196, -122),
  stump(-178, 150, -107),
  stump(-142, 60, -112),
  stump(-88, -52, -107),
  stump(84, -140, -112),
];

const WIDEST_LEDGE_METRES = 9;
const TALLEST_FACET_METRES = 16;

export interface Level {
  y: number;
  radius: number;
  /** Levels of one cliff share a number, and so an outline. */
  bed: number;
}

/** The butte's mean outline, from its top down to the floor. */
export function levelsOf({ top, topRadius, spread }: Butte): Level[] {
  const beds = STRATA.filter((stratum) => stratum.bottom < top).reverse();
  const levels = [{ y: top, radius: topRadius, bed: 0 }];
  let radius = topRadius;
  beds.forEach((stratum, bed) => {
    const height = Math.min(stratum.top, top) - stratum.bottom;
    const run = stratum.kind === 'ledge' ? Math.min(stratum.run, WIDEST_LEDGE_METRES) : stratum.run;
    const steps = Math.ceil(height / TALLEST_FACET_METRES);
    const flare = stratum.bottom === FLOOR_Y ? 2.2 : 1;
    for (const step of range(steps)) {
      radius += (run * spread * flare) / steps;
      levels.push({ y: stratum.bottom + height * (1 - (step + 1) / steps), radius, bed });
    }
  });
  return levels;
}

/** A ring of points for each level, craggy and a little out of round. */
export function ringsOf(rock: Butte): Vec3[][] {
  const seed = Math.round(rock.x * 3 + rock.z);
  return levelsOf(rock).map(({ y, radius, bed }, level) =>
    range(rock.sides).map((side): Vec3 => {
      const angle = ((side + 0.6 * hash(side, seed)) / rock.sides) * 2 * Math.PI;
      const [east, north] = [Math.cos(angle), Math.sin(angle)];
      const lobes = 0.2 * smoothNoise(east * 0.9 + seed, north * 0.9 + y / 260);
      const flutes = mix(hash(side, seed + 1), hash(side + 31 * (bed >> 1), seed + 2), 0.5) - 0.5;
      const chips = hash(side + 31 * level, seed + 3) - 0.5;
      const reach = radius * (1 + lobes) + Math.min(radius, 15) * (0.42 * flutes + 0.1 * chips);
      return [rock.x + east * reach, y, rock.z + north * reach];
    }),
  );
}

const OUTLINES = BUTTES.map((rock) => ({ rock, levels: levelsOf(rock) }));

/** The buttes as a height field, near enough to cast their shadows. */
export function butteHeight(x: number, z: number): number {
  for (const { rock, levels } of OUTLINES) {
    const distance = Math.sqrt((x - rock.x) ** 2 + (z - rock.z) ** 2);
    if (distance > levels[levels.length - 1].radius) continue;
    const below = levels.findIndex((level) => level.radius >= distance);
    if (below === 0) return rock.top;
    const [inner, outer] = [levels[below - 1], levels[below]];
    return mix(inner.y, outer.y, (distance - inner.radius) / (outer.radius - inner.radius));
  }
  return FLOOR_Y;
}
