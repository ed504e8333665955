/** The pick-ups differ in outline as much as in colour. Each is centred on the origin. */
import { FINISHES } from '../cars/materials';
import type { Part } from '../kit/part';
import { CrossSection, Manifold, solidPart, type Solid } from '../kit/solids';

type Outline = [number, number][];

function part(name: string, finish: string, solid: Solid, creaseDegrees = 30): Part {
  return solidPart(name, { name: finish, ...FINISHES[finish] }, solid, creaseDegrees);
}

function slab(outline: Outline, thickness: number, border = 0): Solid {
  return new CrossSection([outline], 'NonZero')
    .offset(border, 'Miter', 3)
    .extrude(thickness, 0, 0, [1, 1], true);
}

/** A strongman's weight, with a pale band and a ring to lift it by. */
function heavy(): Part[] {
  const frustum = (low: number, high: number, margin: number): Solid => {
    const halfWidth = (y: number): number => 0.56 - 0.24 * y + margin;
    return Manifold.cylinder(high - low, halfWidth(low), halfWidth(high), 12)
      .translate(0, 0, low)
      .rotate(-90, 0, 0);
  };
  const ring = CrossSection.circle(0.09, 5).translate(0.25, 0).revolve(10).translate(0, 0.47, 0);
  return [
    part('heavy', 'iron', frustum(-0.7, 0.28, 0), 40),
    part('heavy', 'glow', frustum(-0.36, -0.12, 0.03), 40),
    part('heavy', 'glow', ring, 80),
  ];
}

/** A comic-book bang. */
function shockwave(): Part[] {
  const points = 8;
  const star = (radius: number): Outline =>
    Array.from({ length: points * 2 }, (_, corner) => {
      const angle = (Math.PI * corner) / points;
      const reach = radius * (corner % 2 === 0 ? 1 : 0.58);
      return [reach * Math.cos(angle), reach * Math.sin(angle)];
    });
  return [
    part('shockwave', 'blast', slab(star(0.92), 0.26)),
    part('shockwave', 'glow', slab(star(0.5), 0.4)),
  ];
}

/** A bolt of lightning. */
function refill(): Part[] {
  // prettier-ignore
  const bolt: Outline = [
    [0.28, 0.78], [-0.46, -0.12], [-0.06, -0.12], [-0.28, -0.78], [0.46, 0.16], [0.06, 0.16],
  ];
  return [
    part('refill', 'glow', slab(bolt, 0.2, 0.13)),
    part('refill', 'charge', slab(bolt, 0.36, 0.04)),
  ];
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
