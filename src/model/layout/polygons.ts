import { clamp, length } from '../arithmetic';
import type { Spot } from '../state';

/** Its corners, in order either way round. */
export type Polygon = readonly Spot[];

/** A straight stretch: its middle, and the unit step along it. */
export interface Segment {
  x: number;
  z: number;
  axisX: number;
  axisZ: number;
  halfLength: number;
}

/** The polygons of a deck, and those cut out of it. */
export interface Floor {
  outline: readonly Polygon[];
  holes: readonly Polygon[];
}

/** Less than this is no distance. */
const HAIR = 1e-4;

export function segmentBetween(from: Spot, to: Spot): Segment {
  const metres = length(to.x - from.x, to.z - from.z);
  return {
    x: (from.x + to.x) / 2,
    z: (from.z + to.z) / 2,
    axisX: (to.x - from.x) / metres,
    axisZ: (to.z - from.z) / metres,
    halfLength: metres / 2,
  };
}

/** The point so many metres from a segment's middle. */
export function spotAlong({ x, z, axisX, axisZ }: Segment, metres: number): Spot {
  return { x: x + axisX * metres, z: z + axisZ * metres };
}

export function endsOf(segment: Segment): Spot[] {
  return [spotAlong(segment, -segment.halfLength), spotAlong(segment, segment.halfLength)];
}

export function segmentDistance(segment: Segment, x: number, z: number): number {
  const { axisX, axisZ, halfLength } = segment;
  const along = clamp((x - segment.x) * axisX + (z - segment.z) * axisZ, -halfLength, halfLength);
  return length(x - segment.x - axisX * along, z - segment.z - axisZ * along);
}

export function leastDistance(segments: readonly Segment[], x: number, z: number): number {
  let least = Infinity;
  for (let i = 0; i < segments.length; i++) {
    least = Math.min(least, segmentDistance(segments[i], x, z));
  }
  return least;
}

export function linksOf(path: readonly Spot[]): Segment[] {
  return path.slice(1).map((to, i) => segmentBetween(path[i], to));
}

export function sidesOf(polygon: Polygon): Segment[] {
  return linksOf([...polygon, polygon[0]]);
}

/** Equal pieces, none longer than `longest`. */
export function piecesOf(segment: Segment, longest: number): Segment[] {
  const count = Math.ceil((2 * segment.halfLength) / longest);
  const cut = (i: number): Spot => spotAlong(segment, segment.halfLength * ((2 * i) / count - 1));
  return Array.from({ length: count }, (_, i) => segmentBetween(cut(i), cut(i + 1)));
}

/** How far from its middle `segment` is crossed or touched by `other`, if it is. */
export function crossingAlong(segment: Segment, other: Segment): number | undefined {
  const sine = segment.axisX * other.axisZ - segment.axisZ * other.axisX;
  if (Math.abs(sine) < HAIR) return undefined;
  const x = other.x - segment.x;
  const z = other.z - segment.z;
  const along = (x * other.axisZ - z * other.axisX) / sine;
  const alongOther = (x * segment.axisZ - z * segment.axisX) / sine;
  const meet =
    Math.abs(along) < segment.halfLength + HAIR && Math.abs(alongOther) < other.halfLength + HAIR;
  return meet ? along : undefined;
}

function encloses(polygon: Polygon, x: number, z: number): boolean {
  let inside = false;
  let last = polygon[polygon.length - 1];
  for (const next of polygon) {
    const straddles = last.z > z !== next.z > z;
    if (straddles && x < last.x + ((z - last.z) * (next.x - last.x)) / (next.z - last.z)) {
      inside = !inside;
    }
    last = next;
  }
  return inside;
}

export function isOnFloor({ outline, holes }: Floor, x: number, z: number): boolean {
  const covers = (polygon: Polygon): boolean => encloses(polygon, x, z);
  return outline.some(covers) && !holes.some(covers);
}

/** The stretches of the polygons' sides that have deck on one hand and air on the other. */
export function edgesOf(floor: Floor): Segment[] {
  const sides = [...floor.outline, ...floor.holes].flatMap(sidesOf);
  const isEdge = ({ x, z, axisX, axisZ }: Segment): boolean =>
    isOnFloor(floor, x + axisZ * HAIR, z - axisX * HAIR) !==
    isOnFloor(floor, x - axisZ * HAIR, z + axisX * HAIR);
  return sides.flatMap((side) => {
    const cuts = sides
      .flatMap((other) => crossingAlong(side, other) ?? [])
      .concat(-side.halfLength, side.halfLength)
      .sort((a, b) => a - b)
      .filter((cut, i, all) => i === 0 || cut - all[i - 1] > HAIR);
    return linksOf(cuts.map((cut) => spotAlong(side, cut))).filter(isEdge);
  });
}

/** Metres from a point to the nearest edge, negative off the floor. Exact, and slow. */
export function floorDistance(
  floor: Floor & { edges: readonly Segment[] },
  x: number,
  z: number,
): number {
  return leastDistance(floor.edges, x, z) * (isOnFloor(floor, x, z) ? 1 : -1);
}
