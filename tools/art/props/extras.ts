/** A driver under a parachute, facing +z. The game puts the head on. */
import { FINISHES } from '../cars/materials';
import type { Part, Vec3 } from '../kit/part';
import { Manifold, solidPart, withNormals, type Solid } from '../kit/solids';

/** Rings from the top down, as a radius and a height. The origin is where the lines are half-way. */
const CANOPY = [
  [0, 1.75],
  [0.7, 1.58],
  [1.2, 1.15],
  [1.38, 0.62],
];
const GORES = 10;
const SHOULDER: Vec3 = [0.26, -1.15, 0];

const materialOf = (finish: string): Part['material'] => ({ name: finish, ...FINISHES[finish] });

const round = (turns: number, radius: number, y: number): Vec3 => [
  radius * Math.sin(2 * Math.PI * turns),
  y,
  radius * Math.cos(2 * Math.PI * turns),
];

const ball = (radius: number, at: Vec3, segments = 8): Solid =>
  Manifold.sphere(radius, segments).translate(at);

const limb = (from: Vec3, to: Vec3, radius: number): Solid =>
  Manifold.hull([ball(radius, from, 4), ball(radius, to, 4)]);

const mirrored = (solid: Solid): Solid => solid.add(solid.mirror([1, 0, 0]));

/** Thin metal or cloth, with a face on each side. */
function sheet(name: string, finish: string, points: Vec3[], faces: Vec3[]): Part[] {
  const backs = faces.map(([a, b, c]): Vec3 => [c, b, a]);
  return [faces, backs].map((side) => ({
    name,
    material: materialOf(finish),
    ...withNormals(points, side, 60),
  }));
}

/** Quads between two rings of `count` points, the upper of which starts at `first`. */
function strip(
  first: number,
  count: number,
  isKept: (side: number) => boolean = () => true,
): Vec3[] {
  return Array.from({ length: count }, (_, side) => side)
    .filter(isKept)
    .flatMap((side): Vec3[] => {
      const [a, b] = [first + side, first + ((side + 1) % count)];
      return [
        [a, a + count, b + count],
        [a, b + count, b],
      ];
    });
}

function canopy(): Part[] {
  const points = CANOPY.flatMap(([radius, y]) =>
    Array.from({ length: GORES }, (_, gore) => round(gore / GORES, radius, y)),
  );
  return ['paint', 'silk'].flatMap((finish, parity) => {
    const faces = CANOPY.slice(1)
      .flatMap((_, ring) => strip(ring * GORES, GORES, (gore) => gore % 2 === parity))
      // The top ring is one point, so half of its triangles have no area.
      .filter(([, , last]) => last >= GORES);
    return sheet('parachute', finish, points, faces);
  });
}

function parachutist(): Part[] {
  const part = (finish: string, solid: Solid): Part =>
    solidPart('parachute', materialOf(finish), solid, 180);
  const [rim, rimHeight] = CANOPY[CANOPY.length - 1];
  const hand: Vec3 = [0.72, -0.85, 0];
  const lines = [0.1, 0.4].map((turns) => limb(hand, round(turns, rim, rimHeight), 0.04));
  const torso = ball(0.32, [0, 0, 0]).scale([1, 1.25, 0.8]).translate([0, -1.38, 0]);
  const limbs = [limb(SHOULDER, hand, 0.14), limb([0.14, -1.6, 0], [0.3, -2.15, 0.2], 0.17)];
  return [
    part('paint', torso),
    part('silk', mirrored(Manifold.union(limbs))),
    part('ink', mirrored(Manifold.union(lines))),
  ];
}

export function extras(): Part[] {
  return [...canopy(), ...parachutist()];
}
