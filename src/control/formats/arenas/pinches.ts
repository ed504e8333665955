import { clamp, length } from '../../../model/arithmetic';
import { CAR_RADIUS, CAR_REACH } from '../../../model/bodies';
import { RAIL_RADIUS, type ArenaLayout } from '../../../model/layout/layout';
import { isOnFloor, type Segment } from '../../../model/layout/polygons';
import type { Spot } from '../../../model/state';

const STEP = 0.25;
/** The cosine between two pushes that squeeze a car, and do not lead it out. */
const OPPOSED = -0.5;

interface Barrier extends Segment {
  radius: number;
}

/** Where two fixed things leave a car room to enter, but none to turn. */
export function findPinch(layout: ArenaLayout): Spot | undefined {
  const barriers = [
    ...layout.rails.map((rail) => barrierOf(rail, RAIL_RADIUS)),
    ...layout.obstacles.map(({ x, z, radius }) =>
      barrierOf({ x, z, axisX: 0, axisZ: 1, halfLength: 0 }, radius),
    ),
  ];
  if (barriers.length < 2) return undefined;
  const { fullRadius } = layout;
  for (let x = -fullRadius; x <= fullRadius; x += STEP) {
    for (let z = -fullRadius; z <= fullRadius; z += STEP) {
      if (isPinched(barriers, x, z) && isOnFloor(layout, x, z)) return { x, z };
    }
  }
  return undefined;
}

function barrierOf({ x, z, axisX, axisZ, halfLength }: Segment, radius: number): Barrier {
  return { x, z, axisX, axisZ, halfLength, radius };
}

function isPinched(barriers: readonly Barrier[], carX: number, carZ: number): boolean {
  const pushes: Spot[] = [];
  for (const { x, z, axisX, axisZ, halfLength, radius } of barriers) {
    const along = clamp((carX - x) * axisX + (carZ - z) * axisZ, -halfLength, halfLength);
    const awayX = carX - x - axisX * along;
    const awayZ = carZ - z - axisZ * along;
    const metres = length(awayX, awayZ);
    if (metres < radius + CAR_RADIUS) return false;
    if (metres < radius + CAR_REACH + STEP / 2)
      pushes.push({ x: awayX / metres, z: awayZ / metres });
  }
  return pushes.some((a) => pushes.some((b) => a.x * b.x + a.z * b.z < OPPOSED));
}
