import { APOTHEM } from '../../../src/model/hexagon';
import type { ArenaLayout } from '../../../src/model/layout/layout';
import type { Theme } from '../../../src/model/layout/theme';
import { MODELLED_RADIUS, RIM_METRES } from '../../../src/view/world/deck-shape';
import type { Material, Part, Vec3 } from '../kit/part';
import { Manifold, solidPart } from '../kit/solids';
import { clamp, mix, range } from '../world/curves';
import { cloth, enamel, glowing, ICE, matte } from '../world/finishes';
import { hash } from '../world/noise';
import { ball, bar, bothSides, box, lathe, polygons, type Outline } from '../world/shapes';
import { FLOOR_Y } from '../world/strata';

// This is one sixth of a platform, the side that faces +z. The game draws it six times, and an
// object's name tells it how to follow a shrinking deck: see docs/art.md.

const EDGE = MODELLED_RADIUS * APOTHEM;
const RIM_START = (MODELLED_RADIUS - RIM_METRES) * APOTHEM;
const HALF_SIDE = MODELLED_RADIUS / 2;
const BELLY_Y = -1.7;
const HUB_Y = -10;
const BAYS = 10;

export function hexagonParts({ theme, holeRadius }: ArenaLayout): Part[] {
  return [
    ...rim(theme),
    ...hazardStripe(theme),
    ...fasciaFittings(theme),
    ...(theme.hanging === 'icicles' ? icicles() : bunting(theme)),
    ...cornerPost(theme),
    ...(holeRadius > 0 ? ringOnLegs(theme, holeRadius) : slabOnPillar(theme)),
  ];
}

/** An outline, running outward and then down, swept along the side from mitre to mitre. */
function moulding(name: string, material: Material, outline: Outline): Part {
  const end = ([out, y]: Outline[number], side: number): Vec3 => [
    (side * out) / (2 * APOTHEM),
    y,
    out,
  ];
  const faces = outline
    .slice(1)
    .map((to, index) => [end(outline[index], -1), end(to, -1), end(to, 1), end(outline[index], 1)]);
  return polygons(name, material, faces);
}

/** A point in the upright plane through the corner. */
function atCorner(radius: number, y: number): Vec3 {
  return [radius / 2, y, radius * APOTHEM];
}

/** Evenly spaced places along the side. */
function along(count: number): number[] {
  return range(count).map((index) => mix(-HALF_SIDE, HALF_SIDE, (index + 0.5) / count));
}

const STRIPE = { from: RIM_START + 0.12, to: EDGE - 0.1, count: 24 };

/** Where the stripes meet at a step along the side, or the mitre if that comes first. */
function stripeCorner(step: number, out: number): Vec3 {
  const mitre = out / (2 * APOTHEM);
  return [clamp((step * MODELLED_RADIUS) / STRIPE.count - HALF_SIDE, -mitre, mitre), 0, out];
}

/** A band beside the stripes. It shares their every corner, or the joint would sparkle. */
function border(farOut: number, stripeOut: number): Vec3[] {
  const joint = range(STRIPE.count + 1).map((step) => stripeCorner(step, stripeOut));
  const [left, right] = [0, STRIPE.count].map((step) => stripeCorner(step, farOut));
  return farOut < stripeOut ? [left, ...joint, right] : [right, ...joint.reverse(), left];
}

function rim(theme: Theme): Part[] {
  const trim = enamel('trim', theme.trim);
  // prettier-ignore
  return [
    polygons('rim', trim, [border(RIM_START, STRIPE.from), border(EDGE, STRIPE.to)]),
    moulding('rim', trim, [[EDGE, 0], [EDGE + 0.1, -0.1], [EDGE + 0.1, -0.3], [EDGE - 0.05, -0.36]]),
    moulding('rim', enamel('fascia', theme.fascia), [[EDGE - 0.05, -0.36], [EDGE - 0.05, -1.2]]),
    moulding('rim', trim, [[EDGE - 0.05, -1.2], [EDGE + 0.1, -1.26], [EDGE + 0.1, -1.42]]),
    moulding('rim', matte('steel', theme.steel), [[EDGE + 0.1, -1.42], [RIM_START, BELLY_Y]]),
  ];
}

function hazardStripe(theme: Theme): Part[] {
  return theme.stripes.map((colour, parity) => {
    const faces = range(STRIPE.count / 2 + 1).map((pair) => {
      const step = 2 * pair + parity - 1;
      return [
        stripeCorner(step, STRIPE.from),
        stripeCorner(step + 1, STRIPE.to),
        stripeCorner(step + 2, STRIPE.to),
        stripeCorner(step + 1, STRIPE.from),
      ];
    });
    return polygons('rim', matte(`stripe-${parity + 1}`, colour), faces);
  });
}

function fasciaFittings(theme: Theme): Part[] {
  const trim = enamel('trim', theme.trim);
  const bulbs = along(BAYS).map((x) => ball([x, -0.04, EDGE + 0.2], 0.17, 16));
  const ribs = along(BAYS).map((x) => box([x, -0.78, EDGE + 0.04], [0.22, 1.1, 0.26]));
  const diamonds = along(BAYS)
    .slice(1)
    .map((rib): Vec3[] => {
      const [x, y, z] = [rib - HALF_SIDE / BAYS, -0.78, EDGE];
      return [
        [x - 0.36, y, z],
        [x, y - 0.24, z],
        [x + 0.36, y, z],
        [x, y + 0.24, z],
      ];
    });
  return [
    solidPart('lamps', glowing('lamp', theme.lamp), Manifold.union(bulbs), 80),
    solidPart('rim', trim, Manifold.union(ribs)),
    polygons('rim', trim, diamonds),
  ];
}

function bunting(theme: Theme): Part[] {
  const pennants = along(2 * BAYS).map((x): Vec3[] => [
    [x - 0.36, -1.42, EDGE + 0.08],
    [x, -2.3, EDGE + 0.16],
    [x + 0.36, -1.42, EDGE + 0.08],
  ]);
  return theme.bunting.map((colour, turn) => {
    const mine = pennants.filter((_, index) => index % theme.bunting.length === turn);
    return polygons('bunting', cloth(`cloth-${turn + 1}`, colour), bothSides(mine));
  });
}

function icicles(): Part[] {
  const spikes = along(3 * BAYS).flatMap((x, index) => {
    const length = mix(0.5, 2.6, hash(index, 3) ** 2);
    return bar([x, -1.4, EDGE - 0.12], [x, -1.4 - length, EDGE - 0.12], 0.3 + length / 12, 0.02);
  });
  return [polygons('rim', ICE, spikes)];
}

/** A beacon and a flag. The pole leans out, away from the cars and the camera's line. */
function cornerPost(theme: Theme): Part[] {
  const foot = MODELLED_RADIUS + 0.25;
  const trim = enamel('trim', theme.trim);
  // prettier-ignore
  const drum = lathe([[0, -2.1], [0.3, -1.9], [0.52, -1.45], [0.52, -0.16], [0.42, -0.04], [0, -0.04]], 12);
  const tip = atCorner(foot + 1.9, 2.5);
  const hoist = (share: number): Vec3 => atCorner(foot + mix(0.4, 1.9, share), mix(-1, 2.5, share));
  const flagEdge = (share: number, side: number): Vec3 => {
    const [x, y, z] = hoist(0.85 + side * 0.12 * (1 - share));
    const [outX, , outZ] = atCorner(1.7 * share, 0);
    return [x + outX, y - 0.15 * share, z + outZ];
  };
  const flag = range(5).map((strip) => {
    const [from, to] = [strip / 5, (strip + 0.999) / 5];
    return [flagEdge(from, -1), flagEdge(to, -1), flagEdge(to, 1), flagEdge(from, 1)];
  });
  return [
    solidPart('corner', trim, drum.translate(atCorner(foot, 0)).add(ball(tip, 0.13)), 50),
    polygons('corner', trim, bar(hoist(0), tip, 0.11, 0.07)),
    solidPart('beacon', glowing('lamp', theme.lamp), ball(atCorner(foot, 0), 0.34, 16), 80),
    polygons('flag', cloth('cloth-1', theme.bunting[0]), bothSides(flag)),
  ];
}

/** A braced strut from the hub up to the corner. */
function truss(theme: Theme, hubRadius: number): Part {
  const reach = MODELLED_RADIUS - 1.2;
  const upper = (share: number): Vec3 => atCorner(mix(hubRadius, reach, share), BELLY_Y);
  const lower = (share: number): Vec3 =>
    atCorner(mix(hubRadius, reach, share), mix(HUB_Y, BELLY_Y, share));
  const mirror = ([x, y, z]: Vec3): Vec3 => [-x, y, z];
  const bars = [
    bar(lower(0), lower(1), 0.6),
    bar(upper(0), upper(1), 0.5),
    ...[0.25, 0.5, 0.75].flatMap((share) => [
      bar(lower(share), upper(share), 0.28),
      bar(lower(share), upper(share - 0.25), 0.24),
      bar(lower(share), mirror(lower(share)), 0.24),
    ]),
  ];
  return polygons('truss', matte('steel', theme.steel), bars.flat());
}

function slabOnPillar(theme: Theme): Part[] {
  const steel = matte('steel', theme.steel);
  // prettier-ignore
  return [
    moulding('belly', steel, [[RIM_START, BELLY_Y], [0, BELLY_Y]]),
    truss(theme, 2.6),
    moulding('truss', steel, [[1.2, BELLY_Y], [1.2, HUB_Y]]),
  ];
}

/** Nothing may stand under the hole, so the ring rests on a derrick that reaches the floor. */
function ringOnLegs(theme: Theme, holeRadius: number): Part[] {
  const steel = matte('steel', theme.steel);
  const lip = holeRadius * APOTHEM;
  const leg = (y: number): Vec3 => atCorner(holeRadius + 1.3 + (BELLY_Y - y) * 0.15, y);
  const storeys = [HUB_Y, -20, -33, -49, -68, -90, -117, FLOOR_Y];
  const bracing = storeys.slice(1).flatMap((y, index) => {
    const [[topX, topY, topZ], [x, , z]] = [leg(storeys[index]), leg(y)];
    const width = 0.25 + index * 0.05;
    return [
      bar([topX, topY, topZ], [-topX, topY, topZ], width),
      bar([topX, topY, topZ], [-x, y, z], width),
      bar([-topX, topY, topZ], [x, y, z], width),
    ];
  });
  const bulbs = [-0.4, 0, 0.4].map((share) => ball([share * holeRadius, -0.3, lip], 0.15));
  // prettier-ignore
  return [
    moulding('well', glowing('embers', '#e8501c'), [[lip, -0.6], [lip, 0]]),
    solidPart('well', glowing('lamp', theme.lamp), Manifold.union(bulbs), 80),
    moulding('belly', steel, [[RIM_START, BELLY_Y], [lip + 3, BELLY_Y], [lip, -0.6]]),
    truss(theme, holeRadius + 2.5),
    polygons('derrick', steel, [bar(leg(-1), leg(FLOOR_Y), 0.6, 1.5), ...bracing].flat()),
  ];
}
