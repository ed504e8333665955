// Sand, pottery, timber and grass. These follow the arena's outline.
import type { ArenaLayout } from '../../../../src/model/layout/layout';
import type { Segment } from '../../../../src/model/layout/polygons';
import { mix, range } from '../../world/curves';
import {
  around,
  circle,
  clipped,
  fill,
  glow,
  hexagon,
  line,
  loops,
  moved,
} from '../../world/drawing';
import { polar, polygon, star, stroke, turned, type Point } from '../../world/drawing';
import { hash } from '../../world/noise';
import { drawn, floorOf, heartsOf, inset, landAndBridges, tileCorners } from '../plan';
import { CREAM, ground, scuffs, spotlight } from './surfaces';

function rectangle([left, top]: Point, [right, bottom]: Point): Point[] {
  // prettier-ignore
  return [[left, top], [right, top], [right, bottom], [left, bottom]];
}

/** Boards that run up the picture, out to `reach` metres each way. */
function boarding(reach: number, width: number, seam: string): string {
  const length = 6.4;
  const boards = range(Math.ceil((2 * reach) / width)).flatMap((column) =>
    range(Math.ceil((2 * reach) / length) + 1).map((row) => {
      const [x, y] = [column * width - reach, (row - hash(column, 3)) * length - reach];
      const tone = hash(column, row + 20) - 0.5;
      const board = rectangle([x, y], [x + width, y + length]);
      const grain = x + width * mix(0.25, 0.75, hash(column, row + 40));
      return [
        polygon(board, fill(tone > 0 ? '#ffe8c8' : seam, Math.abs(tone) * 0.36)),
        line(
          [
            [grain, y + 1],
            [grain, y + mix(2, 5.5, hash(row, column))],
          ],
          stroke(seam, 0.05, 0.16),
        ),
        polygon(board, stroke(seam, 0.06, 0.65)),
        ...[0.28, 0.72].map((share) => circle(0.05, fill(seam, 0.6), [x + share * width, y + 0.3])),
      ].join('');
    }),
  );
  return boards.join('');
}

function compassRose(radius: number, ink: string): string {
  const point = (length: number): string =>
    [1, -1]
      .map((side) =>
        polygon([[0, 0], polar(0.3 * length, side / 8), [length, 0]], fill(side > 0 ? CREAM : ink)),
      )
      .join('');
  return [
    circle(0.8 * radius, { ...stroke(CREAM, 0.14), ...fill('#5c9cb0') }),
    around(24, circle(0.022 * radius, fill(CREAM), [0.7 * radius, 0])),
    turned(45, around(4, point(0.62 * radius))),
    around(4, point(radius)),
  ].join('');
}

/** Warm sand inside a line of surf, a compass rose on each island, and bridges of planks. */
export function beach(layout: ArenaLayout): string[] {
  const { land, bridges } = landAndBridges(floorOf(layout));
  const shore = (metres: number): Point[][] =>
    drawn(inset(land, metres + 1).offset(1, 'Round', 2, 24));
  const scallops = { 'stroke-dasharray': '0 0.9', 'stroke-linecap': 'round' };
  const starfish = range(46).map((fish) => {
    const spot = polar(layout.fullRadius * Math.sqrt(hash(fish, 21)), hash(fish, 22));
    return moved(spot, turned(72 * hash(fish, 23), star(5, 0.36, 0.14, fill(CREAM, 0.55))));
  });
  return [
    ground(layout.theme.deck),
    ...[2.6, 3.6, 4.6].map((metres) => loops(shore(metres), fill('#ffd8a0', 0.07))),
    ...starfish,
    loops([...drawn(land), ...shore(1.35)], fill('#5ca8bc')),
    loops(shore(1.35), { ...stroke(CREAM, 0.74), ...scallops }),
    loops(shore(1.25), { ...stroke('#5ca8bc', 0.66), ...scallops }),
    loops([...drawn(land), ...shore(1.25)], fill('#5ca8bc')),
    ...heartsOf(layout).map(({ x, z, room }) =>
      moved([x, -z], compassRose(0.52 * room, '#2c5878')),
    ),
    scuffs('#6c4050', 10, 0.2, 0.07),
    ...bridges.decompose().map((bridge, number) => {
      const { min, max } = bridge.bounds();
      const landing = inset(bridge, -1.4).intersect(land).bounds();
      const runsAlongZ = landing.max[1] - landing.min[1] > landing.max[0] - landing.min[0] + 0.01;
      const middle: Point = [(min[0] + max[0]) / 2, -(min[1] + max[1]) / 2];
      const reach = Math.max(max[0] - min[0], max[1] - min[1]);
      const timber = moved(middle, turned(runsAlongZ ? 90 : 0, boarding(reach, 0.5, '#40281c')));
      return clipped(`bridge-${number}`, drawn(inset(bridge, -0.7)), ground('#a8845c'), timber);
    }),
  ];
}

/** Glazed tiles in three colours, no two neighbours alike, round a golden sun. */
export function glaze({ theme, tiles, tileWidth }: ArenaLayout): string[] {
  const glazes = ['#78b0c4', '#98a4d0', '#a8bcc0'];
  const glazed = tiles.map(({ x, z }) => {
    const colour = glazes[((Math.round((2 * x) / tileWidth) % 3) + 3) % 3];
    const petal = circle(0.1 * tileWidth, fill('#ffffff', 0.2), [0.17 * tileWidth, 0]);
    return moved(
      [x, -z],
      polygon(tileCorners(tileWidth), fill(colour)),
      polygon(tileCorners(0.72 * tileWidth), {
        ...stroke('#304070', 0.07, 0.3),
        ...fill('#304070', 0.12),
      }),
      around(6, petal),
      circle(0.06 * tileWidth, fill('#304070', 0.35)),
    );
  });
  return [
    ground(theme.deck),
    around(
      36,
      polygon([polar(0, 0), polar(24, -1 / 144), polar(24, 1 / 144)], fill('#ffffff', 0.07)),
    ),
    star(12, 1.8, 1.15, fill(theme.trim)),
    circle(1, { ...stroke(theme.deck, 0.12), ...fill(theme.trim) }),
    circle(0.55, fill('#c8584a')),
    ...glazed,
    glow(14, '#fff0d8', [0.14, 0.06, 0]),
  ];
}

/** A barn floor, with a sheriff's star inside a lasso, and horseshoes. */
export function planks({ theme, fullRadius }: ArenaLayout): string[] {
  const [seam, denim] = ['#40281c', '#4c84b8'];
  const shoe = range(15).map((at) => polar(0.62, 0.12 + (0.76 * at) / 14));
  const horseshoe =
    line(shoe, stroke(CREAM, 0.32, 0.85)) +
    [1, 4, 7, 10, 13].map((nail) => circle(0.06, fill(seam, 0.7), shoe[nail])).join('');
  const twist = line(
    [
      [4.7, -0.14],
      [5.1, 0.14],
    ],
    stroke(seam, 0.07, 0.6),
  );
  return [
    ground(theme.deck),
    turned(90, boarding(fullRadius, 1, seam)),
    hexagon(11, stroke(denim, 2, 0.72)),
    ...[9.85, 12.15].map((radius) => hexagon(radius, stroke(CREAM, 0.12, 0.8))),
    turned(30, around(6, moved([9.53, 0], horseshoe))),
    around(6, moved([10.85, 0], star(4, 0.6, 0.24, fill(CREAM, 0.85)))),
    circle(4.9, { ...stroke('#d8b070', 0.4), ...fill(denim, 0.8) }),
    around(64, twist),
    turned(
      30,
      star(6, 3.7, 1.9, fill('#d8a448')),
      around(6, circle(0.36, fill('#d8a448'), [3.7, 0])),
    ),
    circle(1.35, stroke(seam, 0.1, 0.55)),
    turned(-90, star(5, 0.95, 0.4, fill('#b04838'))),
    scuffs(seam, 16, 0.2, 0.1),
    spotlight('#fff0d0', '#40203c'),
  ];
}

const CHALK = stroke('#ffffff', 0.2);

function penaltyArea({ x, z, axisX, axisZ, halfLength }: Segment): string {
  // Turned so that the picture's x runs in from the mouth.
  const inward = Math.sign(axisX * z - axisZ * x);
  const degrees = (Math.atan2(inward * axisX, inward * axisZ) * 180) / Math.PI;
  const area = (depth: number, halfWidth: number): string =>
    polygon(rectangle([-1, -halfWidth], [depth, halfWidth]), CHALK);
  const arc = range(13).map((at): Point => {
    const [along, across] = polar(2.4, (at - 6) / 36);
    return [4.3 + along, across];
  });
  const spot = circle(0.2, fill('#ffffff'), [4.1, 0]);
  const marks = [area(5.5, halfLength + 2), area(2.4, halfLength), line(arc, CHALK), spot];
  return moved([x, -z], turned(degrees, ...marks));
}

/** Mown grass, marked out for football if the arena has goals. */
export function turf(layout: ArenaLayout): string[] {
  const { theme, goals, fullRadius } = layout;
  const field = drawn(inset(floorOf(layout), 1.1));
  const band = (at: number): string =>
    polygon(rectangle([4.4 * at, -fullRadius], [4.4 * at + 2.2, fullRadius]), fill('#e0f080', 0.2));
  const bands = range(10).map((at) => band(at - 5));
  const tufts = range(420).map((tuft) => {
    const spot = polar(fullRadius * Math.sqrt(hash(tuft, 31)), hash(tuft, 32));
    return moved(
      spot,
      line(
        [
          [-0.1, -0.14],
          [0, 0.04],
          [0.1, -0.16],
        ],
        stroke('#305820', 0.05, 0.25),
      ),
    );
  });
  const [first, second] = goals;
  const halfway = second ? (Math.atan2(first.z - second.z, second.x - first.x) * 180) / Math.PI : 0;
  return [
    ground(theme.deck),
    turned(halfway, ...bands),
    ...tufts,
    glow(fullRadius, '#f4ffd0', [0.16, 0.08, 0]),
    loops(field, CHALK),
    clipped(
      'field',
      field,
      turned(
        halfway,
        line(
          [
            [0, -fullRadius],
            [0, fullRadius],
          ],
          CHALK,
        ),
      ),
      ...goals.map(penaltyArea),
    ),
    circle(3.4, CHALK),
    circle(0.3, fill('#ffffff')),
  ];
}
