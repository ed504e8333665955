import { radiusThrough, type ArenaLayout } from '../../../src/model/layout/layout';
import { floorDistance } from '../../../src/model/layout/polygons';
import type { Theme } from '../../../src/model/layout/theme';
import type { Part, Vec3 } from '../kit/part';
import { Manifold, solidPart } from '../kit/solids';
import { mix, range } from '../world/curves';
import { polar } from '../world/drawing';
import { cloth, enamel, glowing, matte } from '../world/finishes';
import { hash } from '../world/noise';
import { raised } from './plan';
import { ball, bar, bothSides, lathe, polygons } from '../world/shapes';
import type { Side } from './sides';

/** The tangent of half the least turn that counts as a corner. */
const LEAST_MITRE = 0.2;
const SPACING_METRES = 4;
/** An ornament leans out over this much open air. */
const CLEAR_METRES = 3;
/** Nearer the default camera than this, anything taller than a flag would hide the cars. */
const NEAREST_TALL_Z = -5;

/** A corner's own axes, and the names of what stands still on it and what flutters. */
interface Corner {
  at: (out: number, y: number, aside?: number) => Vec3;
  post: string;
  flag: string;
  seed: number;
}

const MAKERS = { flags: flagpole, palms: palm, floodlights: floodlight };

/** What stands at the corners that face open air. */
export function ornamentParts(layout: ArenaLayout, shore: Side[]): Part[] {
  const { theme } = layout;
  const taken: Side[] = [];
  return shore.flatMap((side, seed) => {
    const [[x, z], [mitre]] = [side.from, side.mitres];
    const [farX, farZ] = side.spot(-mitre, 1);
    const [outX, outZ] = [farX - x, farZ - z].map((metres) => metres / Math.hypot(1, mitre));
    const air = -floorDistance(layout, x + outX * CLEAR_METRES, z + outZ * CLEAR_METRES);
    const isCrowded = taken.some(
      ({ from }) => Math.hypot(from[0] - x, from[1] - z) < SPACING_METRES,
    );
    if (mitre < LEAST_MITRE || air < 0.8 * CLEAR_METRES || isCrowded) return [];
    taken.push(side);
    const footing = radiusThrough({ x, z }).toFixed(1);
    const corner: Corner = {
      at: (out, y, aside = 0) =>
        raised([x + outX * out - outZ * aside, z + outZ * out + outX * aside], y),
      post: `post ${footing}`,
      flag: `flag ${footing}`,
      seed,
    };
    const make = z < NEAREST_TALL_Z ? flagpole : MAKERS[theme.corners];
    return [socket(theme, corner), ...make(theme, corner)];
  });
}

function socket(theme: Theme, { at, post }: Corner): Part {
  // prettier-ignore
  const drum = lathe([[0, -2.1], [0.52, -1.45], [0.52, -0.1], [0, -0.02]], 8);
  return solidPart(post, enamel('trim', theme.trim), drum.translate(at(0.4, 0)), 50);
}

function flagpole(theme: Theme, { at, post, flag }: Corner): Part[] {
  const hem = (share: number, side: number): Vec3 => {
    const up = 0.85 + side * 0.12 * (1 - share);
    return at(mix(0.5, 2, up) + 1.7 * share, mix(-1, 2.5, up) - 0.15 * share);
  };
  const strips = range(3).map((strip) => {
    const [from, to] = [strip / 3, (strip + 0.99) / 3];
    return [hem(from, -1), hem(to, -1), hem(to, 1), hem(from, 1)];
  });
  return [
    polygons(post, enamel('trim', theme.trim), bar(at(0.5, -1), at(2, 2.5), 0.12, 0.08)),
    polygons(flag, cloth('cloth-1', theme.bunting[0]), bothSides(strips)),
  ];
}

function palm(_theme: Theme, { at, post, flag, seed }: Corner): Part[] {
  const [height, lean, joints] = [mix(3.2, 4.6, hash(seed, 1)), mix(2, 2.8, hash(seed, 2)), 5];
  const spine = (share: number): Vec3 =>
    at(0.4 + (lean - 0.4) * share * (1.6 - 0.6 * share), height * share - 0.1);
  const trunk = range(joints).flatMap((joint) =>
    bar(
      spine(joint / joints),
      spine((joint + 1.08) / joints),
      0.34 - 0.02 * joint,
      0.5 - 0.03 * joint,
    ),
  );
  const fronds = range(8).map((frond) => {
    const [out, aside] = polar(1, (frond + hash(seed, 3)) / 8);
    const droop = frond % 2 ? 1.5 : 0.8;
    const point = (share: number, across: number): Vec3 => {
      const reach = 2.3 * share;
      const width = across * (0.04 + 0.46 * Math.sin(Math.PI * share ** 0.8));
      const y = height + 1.5 * share - (1 + droop) * share * share - 0.5 * Math.abs(width);
      return at(lean + out * reach - aside * width, y, aside * reach + out * width);
    };
    return range(3).flatMap((strip) => {
      const [from, to] = [strip / 3, (strip + 1) / 3];
      return [-1, 0].map((half) => [
        point(from, half),
        point(to, half),
        point(to, half + 1),
        point(from, half + 1),
      ]);
    });
  });
  const nuts = range(3).map((nut) => {
    const [out, aside] = polar(0.3, nut / 3);
    return ball(at(lean + out, height - 0.3, aside), 0.27, 4);
  });
  return [
    polygons(post, matte('bark', '#a8743c'), trunk),
    solidPart(post, matte('nut', '#5c3820'), Manifold.union(nuts), 120),
    ...['#1c9838', '#5cc030'].map((green, parity) => {
      const faces = fronds.filter((_, frond) => frond % 2 !== parity).flat();
      return polygons(flag, cloth(`leaf-${parity + 1}`, green), bothSides(faces));
    }),
  ];
}

/** A lattice mast with a bank of lamps, tipped toward the deck. */
function floodlight(theme: Theme, { at, post }: Corner): Part[] {
  const leg = (share: number, side: number): Vec3 =>
    at(mix(0.4, 2.2, share), mix(-0.2, 4.6, share), side * mix(0.2, 0.6, share));
  const mast = [
    ...[-1, 1].map((side) => bar(leg(0, side), leg(1, side), 0.18)),
    ...range(4).map((rung) =>
      bar(leg(rung / 4, (-1) ** rung), leg((rung + 1) / 4, -((-1) ** rung)), 0.1),
    ),
  ];
  const bank = (aside: number, up: number, proud: number): Vec3 =>
    at(2.2 - 0.25 * up - proud, 5.3 + up, aside);
  const housing = [-1.5, 1.5].flatMap((aside) =>
    [-0.95, 0.95].flatMap((up) => [0, -0.35].map((proud) => bank(aside, up, proud))),
  );
  const bulbs = [-0.92, 0, 0.92].flatMap((aside) =>
    [-0.45, 0.45].map((up) => ball(bank(aside, up, 0.05), 0.42, 8)),
  );
  return [
    polygons(post, matte('steel', theme.steel), mast.flat()),
    solidPart(post, enamel('fascia', theme.fascia), Manifold.hull(housing)),
    solidPart(post, glowing('lamp', theme.lamp), Manifold.union(bulbs), 80),
  ];
}
