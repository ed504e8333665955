import { GOAL_FRAME } from '../../../src/view/sports/goal-frame';
import { FINISHES } from '../cars/materials';
import type { Material, Part, Vec3 } from '../kit/part';
import { Manifold, solidPart, type Solid } from '../kit/solids';
import { add, cross, dot, normalise, scale, subtract } from '../kit/vectors';

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const LEATHER = {
  name: 'leather',
  diffuse: '#fffaf0',
  emissive: '#6a6460',
  specular: '#909090',
  shininess: 40,
};
const PATCH = { name: 'patch', diffuse: '#2a2046', specular: '#909090', shininess: 40 };
const POST_RADIUS = 0.3;
const NET_DEPTH = 1.8;

const finish = (name: string): Material => ({ name, ...FINISHES[name] });
const toward = (from: Vec3, to: Vec3, share: number): Vec3 =>
  add(from, scale(subtract(to, from), share));

/** A panel on the unit sphere: a fan about its middle, with each side halved so that it bulges. */
function panel(material: Material, corners: Vec3[]): Part {
  const middle = normalise(corners.reduce(add));
  const angleOf = (corner: Vec3): number => {
    const first = subtract(corners[0], scale(middle, dot(corners[0], middle)));
    return Math.atan2(dot(corner, cross(middle, first)), dot(corner, first));
  };
  const ring = [...corners].sort((a, b) => angleOf(a) - angleOf(b));
  const rim = ring.flatMap((corner, at) => [
    corner,
    toward(corner, ring[(at + 1) % ring.length], 0.5),
  ]);
  const positions = [middle, ...rim.map(normalise)];
  const triangles = rim.map((_, at): Vec3 => [0, at + 1, ((at + 1) % rim.length) + 1]);
  return { name: 'ball', material, positions, normals: positions, triangles };
}

/** An icosahedron with its corners cut off, blown up to a radius of 1. */
function ball(): Part[] {
  const points = [-1, 1].flatMap((a) =>
    [-GOLDEN, GOLDEN].flatMap((b): Vec3[] => [
      [0, a, b],
      [a, b, 0],
      [b, 0, a],
    ]),
  );
  const after = (point: Vec3): Vec3[] =>
    neighbours(point).filter((other) => points.indexOf(other) > points.indexOf(point));
  const neighbours = (point: Vec3): Vec3[] =>
    points.filter((other) => other !== point && dot(point, other) > 0);
  const cuts = (point: Vec3, others: Vec3[]): Vec3[] =>
    others.map((other) => toward(point, other, 1 / 3));
  const faces = points.flatMap((a) =>
    after(a).flatMap((b) =>
      after(b)
        .filter((c) => after(a).includes(c))
        .map((c) => [a, b, c]),
    ),
  );
  return [
    merged(points.map((point) => panel(PATCH, cuts(point, neighbours(point))))),
    merged(
      faces.map((face) =>
        panel(
          LEATHER,
          face.flatMap((point) =>
            cuts(
              point,
              face.filter((other) => other !== point),
            ),
          ),
        ),
      ),
    ),
  ];
}

/** The panels are alike in their number of corners. */
function merged(panels: Part[]): Part {
  const positions = panels.flatMap((each) => each.positions);
  const triangles = panels.flatMap((each, at) =>
    each.triangles.map(
      (corners) => corners.map((corner) => corner + at * each.positions.length) as Vec3,
    ),
  );
  return { ...panels[0], positions, normals: positions, triangles };
}

function tube(from: Vec3, to: Vec3, radius: number): Solid {
  return Manifold.hull([from, to].map((end) => Manifold.sphere(radius, 8).translate(end)));
}

/** It stands on the goal line and faces +z, with a hood out over the canyon that shows from above. */
function goal(): Part[] {
  const { halfWidth, height } = GOAL_FRAME;
  const reach = halfWidth + POST_RADIUS;
  const sides = [-reach, reach];
  const hood = height - 0.7;
  const frame = [
    ...sides.map((x) => tube([x, -0.4, 0], [x, height, 0], POST_RADIUS)),
    tube([-reach, height, 0], [reach, height, 0], POST_RADIUS),
    tube([-reach, hood, -NET_DEPTH], [reach, hood, -NET_DEPTH], 0.16),
    ...sides.map((x) => tube([x, 0, 0], [x, hood, -NET_DEPTH], 0.16)),
  ];
  const ribs = [-1, -0.6, -0.2, 0.2, 0.6, 1].map((share) =>
    tube([share * reach, height, 0], [share * reach, hood, -NET_DEPTH], 0.1),
  );
  const knobs = sides.map((x) => Manifold.sphere(0.48, 12).translate([x, height + 0.1, 0]));
  return [
    ...frame.map((solid) => solidPart('goal', finish('paint'), solid, 70)),
    ...[...ribs, ...knobs].map((solid) => solidPart('goal', finish('trim'), solid, 70)),
  ];
}

export function football(): Part[] {
  return [...ball(), ...goal()];
}
