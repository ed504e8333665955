import type { Material, Part, Vec3 } from '../kit/part';
import { clamp, range } from '../world/curves';
import type { Point } from '../world/drawing';
import { raised } from './plan';
import { polygons, type Outline } from '../world/shapes';

/** A mitre reaches no further than this many times its offset, however sharp the corner. */
const LONGEST_MITRE = 2.5;

/** One straight stretch of an edge, with the deck on its left and a mitre at each end. */
export class Side {
  readonly length: number;
  private readonly axis: Point;
  /** The tangent of half the turn at each end: positive at a corner that sticks out. */
  readonly mitres: [start: number, end: number];

  constructor(
    before: Point,
    readonly from: Point,
    to: Point,
    after: Point,
  ) {
    this.length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    this.axis = [(to[0] - from[0]) / this.length, (to[1] - from[1]) / this.length];
    this.mitres = [mitreAt(before, from, to), mitreAt(from, to, after)];
  }

  /** `along` metres from its start, and `out` metres beyond the edge. */
  spot(along: number, out: number): Point {
    const [[x, z], [axisX, axisZ]] = [this.from, this.axis];
    return [x + axisX * along + axisZ * out, z + axisZ * along - axisX * out];
  }

  at(along: number, out: number, y: number): Vec3 {
    return raised(this.spot(along, out), y);
  }

  /** The same, but stopping at the mitres. */
  within(along: number, out: number, y: number): Vec3 {
    const [start, end] = this.mitres;
    return this.at(clamp(along, -start * out, this.length + end * out), out, y);
  }

  /** The middles of equal bays, each about `metres` long. */
  bays(metres: number): number[] {
    const count = Math.round(this.length / metres);
    return range(count).map((bay) => (this.length * (bay + 0.5)) / count);
  }
}

function mitreAt([ax, az]: Point, [bx, bz]: Point, [cx, cz]: Point): number {
  const turn = Math.atan2(cz - bz, cx - bx) - Math.atan2(bz - az, bx - ax);
  return clamp(Math.tan(turn / 2), -LONGEST_MITRE, LONGEST_MITRE);
}

/** Outlines run anticlockwise, and holes the other way. */
export function sidesRound(outlines: Point[][]): Side[] {
  return outlines.flatMap((loop) => {
    const corner = (at: number): Point => loop[(at + loop.length) % loop.length];
    return loop.map((from, at) => new Side(corner(at - 1), from, corner(at + 1), corner(at + 2)));
  });
}

/** A profile, running outward and then down, swept along each side from mitre to mitre. */
export function swept(name: string, material: Material, sides: Side[], profile: Outline): Part {
  const faces = sides.flatMap((side) =>
    profile
      .slice(1)
      .map((to, index) => [
        side.within(-Infinity, ...profile[index]),
        side.within(-Infinity, ...to),
        side.within(Infinity, ...to),
        side.within(Infinity, ...profile[index]),
      ]),
  );
  return polygons(name, material, faces);
}
