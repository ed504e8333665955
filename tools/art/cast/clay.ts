import { Curve3 } from '@babylonjs/core/Maths/math.path.js';
import { Ray } from '@babylonjs/core/Culling/ray.core.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { ball, firstHit, lathe, loft, place, tube, vector } from '../cars/surfaces';
import type { Coat, Face, Placement, Profile, Triple } from '../cars/surfaces';

/** A point on a tube's spine, and the radius there. */
export type Knot = [x: number, y: number, z: number, radius: number];

interface Lump extends Placement {
  sides?: number;
  roundness?: number;
}

/** Clear of the flat faces that stand for a curved surface. */
const GRIN_LIFT = 0.03;

/**
 * The shapes that heads and hats are made from. At a `detail` of 1 they have the few triangles
 * that a match can afford; portraits take the same shapes at 3.
 */
export class Clay {
  constructor(private readonly detail: number) {}

  lump(radii: Triple, at: Triple, material: string, lump: Lump = {}): Face[] {
    const { sides = 8, roundness } = lump;
    return place(ball(radii, sides * this.detail, material, roundness), { ...lump, at });
  }

  /** A coat is asked by the profile's own rows and the given sides, at any detail. */
  turned(profile: Profile, sides: number, coat: Coat): Face[] {
    const points = this.through(profile.map(([radius, y]) => new Vector3(radius, y, 0)));
    const fine: Profile = points.map(({ x, y }) => [Math.max(x, 0), y]);
    return lathe(fine, sides * this.detail, this.coarse(coat));
  }

  limb(knots: Knot[], sides: number, coat: Coat): Face[] {
    const path = this.through(knots.map(([x, y, z]) => new Vector3(x, y, z)));
    const radii = this.through(knots.map(([, , , radius]) => new Vector3(radius, 0, 0)));
    return tube(
      path.map((point) => point.asArray()),
      radii.map(({ x }) => Math.max(x, 0)),
      sides * this.detail,
      this.coarse(coat),
    );
  }

  /** A dome that looks along +z before it is turned. `pupil` is a share of its radius. */
  eye(radius: number, placement: Placement, pupil = 0.55, white = 'white'): Face[] {
    const profile: Profile = [
      [0.8, -0.6],
      [0.98, 0.2],
      [pupil, Math.sqrt(1 - pupil * pupil)],
      [0, 1],
    ];
    const dome = this.turned(profile, 9, (row) => (row < 2 ? white : 'pupil'));
    return place(place(dome, { turn: [90, 0, 0], scale: [radius, radius, radius] }), placement);
  }

  /** A bar over the left eye. A positive `frown` lowers its inner end. */
  brow([x, y, z]: Triple, reach: number, frown: number, material = 'dark'): Face[] {
    const knots: Knot[] = [
      [x - reach, y - frown, z, 0.01],
      [x - 0.5 * reach, y - 0.4 * frown, z + 0.02, 0.06],
      [x + 0.5 * reach, y + 0.6 * frown, z - 0.02, 0.05],
      [x + reach, y + 0.7 * frown, z - 0.1, 0.01],
    ];
    return this.limb(knots, 3, material);
  }

  /** A leaf that stands on the origin and faces +z: an ear, a feather or a petal. */
  leaf(width: number, height: number, coat: Coat, placement: Placement): Face[] {
    const profile: Profile = [
      [0.55, 0],
      [1, 0.4],
      [0.6, 0.78],
      [0, 1],
    ];
    const upright = place(this.turned(profile, 5, coat), { scale: [width, height, 0.45 * width] });
    return place(upright, placement);
  }

  /** A crescent that lies on the front of `face`, with teeth along its top. */
  grin(face: Face[], y: number, reach: number, depth: number, curl: number): Face[] {
    const steps = 6 * this.detail;
    const rows = [1, 0.42, 0].map((down) =>
      Array.from({ length: steps + 1 }, (_, step) => {
        const across = (2 * step) / steps - 1;
        const height = y + curl * across ** 2 - down * depth * (1 - across ** 2);
        const ray = new Ray(vector([across * reach + 1e-4, height, 2]), vector([0, 0, -1]));
        return firstHit(face, ray).position.addInPlaceFromFloats(0, 0, GRIN_LIFT);
      }),
    );
    return loft(rows, (row) => (row === 0 ? 'gape' : 'white'), 'open');
  }

  private through(points: Vector3[]): Vector3[] {
    if (this.detail === 1) return points;
    return Curve3.CreateCatmullRomSpline(points, this.detail).getPoints();
  }

  private coarse(coat: Coat): Coat {
    const { detail } = this;
    if (typeof coat === 'string') return coat;
    return (row, column) => coat(Math.floor(row / detail), Math.floor(column / detail));
  }
}
