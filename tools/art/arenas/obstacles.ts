import type { ArenaLayout } from '../../../src/model/layout/layout';
import type { Obstacle } from '../../../src/model/state';
import { GOLDEN_HOUR } from '../../../src/view/shading/light';
import { bakeOcclusion } from '../kit/occlusion';
import type { Part, Vec3 } from '../kit/part';
import { CrossSection, Manifold, solidPart, type Solid } from '../kit/solids';
import { range } from '../world/curves';
import { enamel, glowing, matte } from '../world/finishes';
import { ball, box, lathe, polygons } from '../world/shapes';

const NAME = 'obstacle';
const SHADOW = { name: 'shadow', diffuse: '#1c1038', opacity: 0.11 };
const SHADOW_LAYERS = 5;
/** The game scales it to each bumper's own. */
const BUMPER_RADIUS = 1.1;

/** An arena's obstacle at its full size, lying along z, with its shadow. */
export function obstacleParts({ obstacles }: ArenaLayout): Part[] {
  if (obstacles.length === 0) return [];
  const [first] = obstacles;
  const obstacle = first.kind === 'bumper' ? { ...first, radius: BUMPER_RADIUS } : first;
  const body = obstacle.kind === 'bumper' ? bumper(obstacle) : sweeper(obstacle);
  const floor = solidPart('floor', SHADOW, box([0, -0.5, 0], [20, 1, 20]));
  return [
    ...bakeOcclusion(body, { reachMetres: 0.6, darkest: 0.55, surroundings: [floor] }),
    shadow(obstacle),
  ];
}

function ring(radius: number, thickness: number, y: number): Solid {
  const section = CrossSection.circle(thickness, 8).translate([radius - thickness, y]);
  return section.revolve(20).rotate([-90, 0, 0]);
}

function bumper({ radius }: Obstacle): Part[] {
  const star = range(10).map((at): [number, number] => {
    const reach = at % 2 ? 0.25 : 0.56;
    return [reach * Math.sin((at * Math.PI) / 5), -reach * Math.cos((at * Math.PI) / 5)];
  });
  const badge = new CrossSection([star], 'NonZero').extrude(0.14).rotate([-90, 0, 0]);
  // prettier-ignore
  return [
    solidPart(NAME, enamel('rubber', '#fff4f0'), ring(radius, 0.22, 0.3), 60),
    solidPart(NAME, glowing('core', '#52f0ff'), lathe([[0, 0], [0.78, 0], [0.7, 1], [0, 1]], 20)),
    solidPart(NAME, { ...enamel('cap', '#ff3fa4'), emissive: '#70104a' }, lathe([[0, 0.92], [0.96, 0.92], [1.02, 1.04], [0.92, 1.22], [0.62, 1.36], [0, 1.38]], 20), 55),
    solidPart(NAME, glowing('badge', '#ffd95a'), badge.translate([0, 1.3, 0])),
  ];
}

function sweeper({ radius, halfLength }: Obstacle): Part[] {
  const bands = 2 * Math.floor(halfLength) + 1;
  const height = radius + 0.08;
  const length = (2 * halfLength) / bands;
  // Each band swells in the middle, like a padded boom.
  // prettier-ignore
  const cushion = lathe([[0, 0], [radius * 0.84, 0], [radius, length * 0.2], [radius, length * 0.8], [radius * 0.84, length], [0, length]], 14).rotate([90, 0, 0]);
  const cushions = (parity: number): Solid[] =>
    range(bands)
      .filter((band) => band % 2 === parity)
      .map((band) => cushion.translate([0, height, band * length - halfLength]));
  const tips = [-1, 1].map((end) => ball([0, height, end * halfLength], radius, 16));
  // prettier-ignore
  const hub = lathe([[0, 0], [0.62, 0], [0.62, 1.15], [0.5, 1.35], [0.3, 1.42], [0, 1.42]], 16);
  return [
    solidPart(NAME, enamel('red', '#e8362e'), Manifold.union(cushions(0)), 50),
    solidPart(NAME, enamel('white', '#fff4e0'), Manifold.union(cushions(1)), 50),
    solidPart(NAME, matte('tip', '#ffc629'), Manifold.union(tips), 60),
    solidPart('obstacle-hub', enamel('brass', '#f0b030'), hub, 50),
    solidPart(NAME, glowing('warning-lamp', '#ff5a3a'), ball([0, 1.5, 0], 0.27, 12), 80),
  ];
}

/** Faint sheets of growing size, which add up to a soft edge. Only a still one can lean. */
function shadow({ radius, halfLength, spin }: Obstacle): Part {
  const [sunX, , sunZ] = GOLDEN_HOUR.sunDirection;
  const lean = spin === 0 ? 1.5 : 0;
  const sheets = range(SHADOW_LAYERS).map((layer) => {
    const disc = CrossSection.circle(radius * 0.9 + layer * 0.11, 20);
    // The file's x is the game's -x, and a section's y becomes -z.
    const ends = [
      [0, halfLength],
      [0, -halfLength],
      [sunX * lean, sunZ * lean],
    ] as const;
    const [outline] = CrossSection.hull(ends.map((end) => disc.translate(end))).toPolygons();
    return outline.map(([x, y]): Vec3 => [x, 0.015, -y]);
  });
  return polygons('obstacle-shadow', SHADOW, sheets);
}
