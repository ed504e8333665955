// The platform round a floor of any outline. An object's name tells the game what to do with it as
// the deck closes in: see docs/art.md.
import type { ArenaLayout } from '../../../src/model/layout/layout';
import { leastDistance } from '../../../src/model/layout/polygons';
import { GUARD_METRES } from '../../../src/model/layout/survey';
import type { Theme } from '../../../src/model/layout/theme';
import type { Part, Vec3 } from '../kit/part';
import { Manifold, solidPart } from '../kit/solids';
import { mix, range } from '../world/curves';
import { polar, type Point } from '../world/drawing';
import { cloth, enamel, glowing, ICE, matte } from '../world/finishes';
import { hash } from '../world/noise';
import { ornamentParts } from './ornaments';
import { floorOf, landAndBridges, pavingOf, sheet } from './plan';
import { ball, bar, bothSides, polygons } from '../world/shapes';
import { sidesRound, swept, type Side } from './sides';
import { supportParts, UNDERSIDE_Y } from './supports';

const BAY_METRES = 1.6;
const STRIPE = { from: -0.6, to: -0.08, metres: 0.65, border: 0.1 };
/** Stripes lie just over the deck, and those of the closing edge just over them. */
const LIFT = { rim: 0.006, cut: 0.014 };
const BRIDGE_DEPTH = 0.45;

export function shapedParts(layout: ArenaLayout): Part[] {
  const { theme, rails } = layout;
  const floor = floorOf(layout);
  const paving = pavingOf(layout);
  const { land, bridges } = landAndBridges(floor);
  const [edge, shore, spans] = [floor, land, bridges].map((area) => sidesRound(area.toPolygons()));
  const walls = rails.filter(({ hits }) => hits === 0);
  const isOpen = (spot: Point): boolean => leastDistance(walls, ...spot) > GUARD_METRES;
  const steel = matte('steel', theme.steel);
  return [
    ...hazardStripes('rim', theme, edge, LIFT.rim, isOpen),
    ...fascia('rim', theme, shore),
    panelling(theme, shore),
    lamps('lamps', theme, edge, BAY_METRES),
    ...(theme.hanging === 'icicles' ? icicles(shore) : bunting(theme, shore)),
    sheet('rim', steel, land.subtract(paving), UNDERSIDE_Y),
    ...bridgeBeams(theme, spans),
    sheet('rim', steel, bridges, -BRIDGE_DEPTH),
    ...tileWalls('rim', theme, sidesRound(paving.toPolygons().map((loop) => loop.toReversed()))),
    ...closingEdge(layout),
    ...ornamentParts(layout, shore),
    ...supportParts(layout, shore),
  ];
}

function hazardStripes(
  name: string,
  theme: Theme,
  sides: Side[],
  y: number,
  isOpen: (spot: Point) => boolean = () => true,
): Part[] {
  const { from, to, metres, border } = STRIPE;
  const trim = enamel('trim', theme.trim);
  const stripes = sides.flatMap((side) => {
    const count = Math.ceil(side.length / metres);
    const place = (step: number): number => (step * side.length) / count;
    return range(count + 3).map((index) => {
      const step = index - 2;
      const corner = (steps: number, out: number): Vec3 => side.within(place(step + steps), out, y);
      return {
        kind: isOpen(side.spot(place(step + 1), 0)) ? index % 2 : 2,
        face: [corner(0, from), corner(1, to), corner(2, to), corner(1, from)],
      };
    });
  });
  const materials = [...theme.stripes.map((colour, at) => matte(`stripe-${at + 1}`, colour)), trim];
  // prettier-ignore
  return [
    swept(name, trim, sides, [[from - border, y], [from, y]]),
    swept(name, trim, sides, [[to, y], [0, y], [0.1, -0.1], [0.1, -0.3], [-0.05, -0.36]]),
    ...materials.map((material, kind) =>
      polygons(name, material, stripes.filter((stripe) => stripe.kind === kind).map(({ face }) => face)),
    ),
  ];
}

function fascia(name: string, theme: Theme, sides: Side[]): Part[] {
  // prettier-ignore
  return [
    swept(name, enamel('fascia', theme.fascia), sides, [[-0.05, -0.3], [-0.05, -1.2]]),
    swept(name, enamel('trim', theme.trim), sides, [[-0.05, -1.2], [0.1, -1.26], [0.1, -1.42]]),
    swept(name, matte('steel', theme.steel), sides, [[0.1, -1.42], [-0.05, UNDERSIDE_Y]]),
  ];
}

function panelling(theme: Theme, sides: Side[]): Part {
  // prettier-ignore
  const diamond = [[-0.42, 0], [0, -0.27], [0.42, 0], [0, 0.27]];
  const faces = sides.flatMap((side) =>
    side.bays(BAY_METRES).map((at) => diamond.map(([by, up]) => side.at(at + by, 0, up - 0.78))),
  );
  return polygons('rim', enamel('trim', theme.trim), faces);
}

function lamps(name: string, theme: Theme, sides: Side[], spacing: number): Part {
  const bulbs = sides.flatMap((side) =>
    side.bays(spacing).map((along) => ball(side.at(along, 0.28, -0.23), 0.22, 4)),
  );
  return solidPart(name, glowing('lamp', theme.lamp), Manifold.union(bulbs), 120);
}

function bunting(theme: Theme, sides: Side[]): Part[] {
  const pennants = sides.flatMap((side) =>
    side
      .bays(BAY_METRES / 1.5)
      .map((at) => [
        side.at(at - 0.44, 0.08, -1.42),
        side.at(at, 0.16, -2.3),
        side.at(at + 0.44, 0.08, -1.42),
      ]),
  );
  return theme.bunting.map((colour, turn) => {
    const mine = pennants.filter((_, index) => index % theme.bunting.length === turn);
    return polygons('bunting', cloth(`cloth-${turn + 1}`, colour), bothSides(mine));
  });
}

function icicles(sides: Side[]): Part[] {
  const spikes = sides.flatMap((side, number) =>
    side.bays(BAY_METRES / 2).flatMap((at, index) => {
      const length = mix(0.5, 2.6, hash(index, number) ** 2);
      const [top, tip] = [-1.4, -1.4 - length].map((y) => side.at(at, -0.12, y));
      return bar(top, tip, 0.3 + length / 12, 0.02);
    }),
  );
  return [polygons('rim', ICE, spikes)];
}

/** A bridge is thin, so that the drop shows on both sides of it, and is braced from each end. */
function bridgeBeams(theme: Theme, sides: Side[]): Part[] {
  const steel = matte('steel', theme.steel);
  const braces = sides.flatMap((side) =>
    [0, side.length].flatMap((end) =>
      bar(side.at(end, -0.2, -1.5), side.at(side.length / 2, -0.2, -BRIDGE_DEPTH), 0.22),
    ),
  );
  // prettier-ignore
  return [swept('rim', steel, sides, [[-0.05, -0.3], [-0.05, -BRIDGE_DEPTH]]), polygons('rim', steel, braces)];
}

/** What a missing tile lays bare. A glowing band marks the gap. */
export function tileWalls(name: string, theme: Theme, sides: Side[]): Part[] {
  const steel = matte('steel', theme.steel);
  // prettier-ignore
  return [
    swept(name, steel, sides, [[0, 0], [0, -0.14]]),
    swept(name, glowing('lamp', theme.lamp), sides, [[0, -0.14], [0, -0.42]]),
    swept(name, steel, sides, [[0, -0.42], [0, -0.9]]),
  ];
}

/** The six sides of the hexagon that closes in, from the one that faces +z, anticlockwise. */
function closingEdge({ theme, fullRadius }: ArenaLayout): Part[] {
  const corners = range(6).map((corner) => polar(fullRadius, (corner + 1) / 6));
  return sidesRound([corners]).flatMap((side, number) => [
    ...hazardStripes(`cut ${number}`, theme, [side], LIFT.cut),
    ...fascia(`cut ${number}`, theme, [side]),
  ]);
}
