import type { Part, Vec3 } from '../kit/part';
import { add } from '../kit/vectors';
import { archRings } from './arch';
import { BUTTES, ringsOf } from './buttes';
import { facetedRock } from './faceted-rock';
import { sunShare } from './sunlight';

const SHADOW_CLEARANCE_METRES = 7;

export function rockParts(): Part[] {
  const buttes = BUTTES.map((rock) => {
    const sides = ringsOf(rock);
    const summit = sides[0].map((): Vec3 => [rock.x, rock.top, rock.z]);
    return facetedRock(rock.name, [summit, ...sides], bakedShadow);
  });
  return [...buttes, facetedRock('arch', archRings(), bakedShadow)];
}

/** The share of sunlight that gets here. */
function bakedShadow(point: Vec3): number {
  return Math.round(sunShare(add(point, [0, 1, 0]), SHADOW_CLEARANCE_METRES) * 2) / 2;
}
