/** The pick-ups differ in outline as much as in colour. Each is centred on the origin, facing +z. */
import type { CrossSection as Shape } from 'manifold-3d';
import { FINISHES } from '../cars/materials';
import type { Part } from '../kit/part';
import { CrossSection, Manifold, solidPart, type Solid } from '../kit/solids';

type Outline = [number, number][];

function part(name: string, finish: string, solid: Solid, creaseDegrees = 30): Part {
  return solidPart(name, { name: finish, ...FINISHES[finish] }, solid, creaseDegrees);
}

const shapeOf = (outline: Outline): Shape => new CrossSection([outline], 'NonZero');

function slab(shape: Shape, thickness: number, border = 0): Solid {
  return shape.offset(border, 'Miter', 2).extrude(thickness, 0, 0, [1, 1], true);
}

/** A pale border inside a dark one shows against any deck or sky. */
function token(name: string, finish: string, shape: Shape): Part[] {
  return [
    part(name, 'ink', slab(shape, 0.14, 0.17)),
    part(name, 'glow', slab(shape, 0.24, 0.09)),
    part(name, finish, slab(shape, 0.38)),
  ];
}

/** A strongman's weight, with a ring to lift it by. */
function heavy(): Part[] {
  // prettier-ignore
  const block = shapeOf([[-0.72, -0.68], [0.72, -0.68], [0.44, 0.24], [-0.44, 0.24]]);
  const ring = (radius: number): Shape => CrossSection.circle(radius, 10).translate(0, 0.46);
  // prettier-ignore
  const arrow = shapeOf([[0, -0.56], [0.3, -0.22], [0.11, -0.22], [0.11, 0.08], [-0.11, 0.08], [-0.11, -0.22], [-0.3, -0.22]]);
  return [
    ...token('heavy', 'iron', block.add(ring(0.3))),
    part('heavy', 'ink', slab(ring(0.15), 0.4)),
    part('heavy', 'glow', slab(arrow, 0.44)),
  ];
}

/** A blast with a ring in its heart. */
function shockwave(): Part[] {
  const points = 8;
  const star = shapeOf(
    Array.from({ length: points * 2 }, (_, corner) => {
      const angle = (Math.PI * corner) / points;
      const reach = corner % 2 === 0 ? 0.8 : 0.54;
      return [reach * Math.cos(angle), reach * Math.sin(angle)];
    }),
  );
  const ring = CrossSection.circle(0.38, 12).subtract(CrossSection.circle(0.22, 12));
  return [...token('shockwave', 'blast', star), part('shockwave', 'glow', slab(ring, 0.44), 40)];
}

/** A bolt of lightning. */
function refill(): Part[] {
  // prettier-ignore
  const bolt: Outline = [
    [0.3, 0.82], [-0.54, -0.16], [-0.1, -0.16], [-0.3, -0.82], [0.54, 0.2], [0.1, 0.2],
  ];
  return token('refill', 'charge', shapeOf(bolt));
}

export function pickups(): Part[] {
  return [...heavy(), ...shockwave(), ...refill()];
}

/** A lumpy ball about 1 in radius. Hundreds are drawn at once, so it has few faces. */
export function puff(): Part[] {
  const lumpy = Manifold.sphere(1, 8).warp((point) => {
    const swell = 1 + 0.14 * Math.sin(4 * point[0] + 7 * point[1] + 11 * point[2]);
    for (const axis of [0, 1, 2]) point[axis] *= swell;
  });
  return [part('puff', 'smoke', lumpy, 180)];
}
