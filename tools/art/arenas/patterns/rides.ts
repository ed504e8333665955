// The painted steel and ice of fairground rides.
import { APOTHEM } from '../../../../src/model/hexagon';
import type { ArenaLayout } from '../../../../src/model/layout/layout';
import { range } from '../../world/curves';
import { around, chevron, circle, fill, glow, hexagon, line, moved } from '../../world/drawing';
import { polar, polygon, star, stroke, turned, type Point } from '../../world/drawing';
import { hash } from '../../world/noise';
import { CREAM, ground, plates, scuffs, spotlight } from './surfaces';

const USUAL_ARM = { halfLength: 5.5, radius: 0.5 };

export function barePlates({ theme, fullRadius }: ArenaLayout): string[] {
  const seam = '#273a52';
  return [
    ground(theme.deck),
    plates(seam, fullRadius),
    scuffs(seam, 14, 0.2, 0.08),
    spotlight('#fff0d0', '#2a2c66'),
  ];
}

export function fairground({ theme, fullRadius }: ArenaLayout): string[] {
  const seam = '#273a52';
  // prettier-ignore
  const bolt: Point[] = [[0.55, -1.6], [-0.95, 0.25], [-0.1, 0.25], [-0.55, 1.6], [0.95, -0.3], [0.1, -0.3]];
  return [
    ground(theme.deck),
    hexagon(11, stroke('#406c94', 2 * APOTHEM, 0.55)),
    plates(seam, fullRadius),
    ...[10, 12].map((radius) => hexagon(radius, stroke(CREAM, 0.11, 0.85))),
    turned(30, around(6, moved([11 * APOTHEM, 0], star(5, 0.62, 0.27, fill(CREAM, 0.85))))),
    star(12, 5, 3.5, fill('#406c94', 0.8)),
    turned(15, star(12, 4.4, 3.3, fill(CREAM, 0.45))),
    circle(3.3, fill('#35577a')),
    around(24, circle(0.11, fill(CREAM), [2.85, 0])),
    circle(2.3, { ...stroke(CREAM, 0.16), ...fill('#c8584a') }),
    polygon(bolt, fill(CREAM)),
    scuffs(seam, 14, 0.2, 0.08),
    spotlight('#fff0d0', '#2a2c66'),
  ];
}

export function floes({ theme }: ArenaLayout): string[] {
  const node = (column: number, row: number): Point => [
    (column + row / 2 + 0.6 * hash(column, row)) * 3.2,
    (row + 0.6 * hash(row, column + 40)) * 2.8,
  ];
  const sheets = range(2 * 18 * 14).map((index) => {
    const [flip, column, row] = [index % 2, ((index >> 1) % 18) - 9, Math.floor(index / 36) - 7];
    const corners = [node(column + flip, row + flip), node(column + 1, row), node(column, row + 1)];
    const crack = stroke('#eafcff', 0.05, hash(index, 6) > 0.7 ? 0.55 : 0.08);
    const tone = hash(index, 5) - 0.5;
    return polygon(corners, {
      ...crack,
      ...fill(tone > 0 ? '#d8f8ff' : '#2f78b8', Math.abs(tone) * 0.4),
    });
  });
  const frost = stroke('#f2fcff', 0.26, 0.9);
  const arm = [
    line([polar(0, 0), polar(3.7, 0)], frost),
    chevron(2.5, -0.8, 1.7, frost),
    chevron(3.3, -0.55, 1.1, frost),
  ];
  return [
    ground(theme.deck),
    ...sheets,
    glow(13, '#2a6cb8', [0.45, 0.2, 0]),
    hexagon(10, stroke('#e8584e', 0.16, 0.6)),
    circle(4.5, stroke('#f2fcff', 0.14, 0.8)),
    around(6, ...arm),
    hexagon(0.9, { ...frost, ...fill('#4a90c8') }),
    scuffs('#ffffff', 14, 0.035, 0.35),
    ...range(8).map((band) => hexagon(15.4, stroke('#f2fcff', 0.9 + band * 0.42, 0.09))),
  ];
}

export function neon({ theme, fullRadius, obstacles }: ArenaLayout): string[] {
  const tube = (shape: (style: ReturnType<typeof stroke>) => string, colour: string): string =>
    [0.7, 0.4].map((width) => shape(stroke(colour, width, 0.16))).join('') +
    shape(stroke(colour, 0.13));
  const [pink, cyan, gold] = ['#ff7ad9', '#6df4ff', '#ffd95a'];
  const targets = obstacles.map(({ x, z }) =>
    moved(
      [x, -z],
      glow(3.4, pink, [0.6, 0.35, 0]),
      tube((style) => circle(1.75, style), pink),
      around(12, circle(0.1, fill(gold), [2.25, 0])),
    ),
  );
  const arrows = [9.6, 10.8, 12].map((x) => tube((style) => chevron(x, -0.7, 1.8, style), cyan));
  return [
    ground(theme.deck),
    around(12, polygon([polar(0, 0), polar(24, -1 / 48), polar(24, 1 / 48)], fill('#80a0a8', 0.6))),
    plates('#2a2258', fullRadius),
    spotlight('#c8c0ff', '#180c48'),
    tube((style) => hexagon(14.3, style), cyan),
    around(2, ...arrows),
    turned(90, around(2, ...arrows.slice(0, 2).map((arrow) => moved([-3.6, 0], arrow)))),
    ...targets,
    turned(
      -90,
      star(5, 2, 0.9, fill('#a0509c')),
      tube((style) => star(5, 2, 0.9, style), gold),
    ),
  ];
}

export function furnace({ theme, fullRadius }: ArenaLayout): string[] {
  const seam = '#2c3040';
  const arrows = [5.6, 6.4].map((x) => chevron(x, 0.55, 1.9, stroke(CREAM, 0.24, 0.8)));
  return [
    ground(theme.deck),
    hexagon(8, fill('#586078', 0.7)),
    hexagon(13, stroke('#a8a8ac', 2 * APOTHEM, 0.7)),
    plates(seam, fullRadius),
    hexagon(8, stroke('#f0b050', 0.16, 0.9)),
    turned(30, around(6, ...arrows)),
    scuffs(seam, 16, 0.2, 0.09),
    spotlight('#ffe0c0', '#3a2050'),
  ];
}

export function dial({ theme, fullRadius, obstacles }: ArenaLayout): string[] {
  const seam = '#303058';
  const { halfLength, radius } = obstacles.find(({ kind }) => kind === 'sweeper') ?? USUAL_ARM;
  const reach = halfLength + radius;
  const tick = (length: number, width: number): string =>
    line([polar(11.6 - length, 0), polar(11.6, 0)], stroke(CREAM, width, 0.8));
  const clockwise = moved([4.3, 0], turned(90, chevron(-0.3, 0.6, 1.3, stroke(CREAM, 0.26, 0.7))));
  return [
    ground(theme.deck),
    plates(seam, fullRadius),
    around(
      24,
      polygon(
        [polar(0, 0), polar(reach + 0.6, -0.016), polar(reach + 0.6, 0.016)],
        fill('#d8a850'),
      ),
    ),
    circle(reach, { ...stroke('#d8a850', 0.3), ...fill('#54548c') }),
    around(
      6,
      polygon([polar(0, 0), polar(reach - 0.4, 0), polar(reach - 0.4, 1 / 12)], fill(seam, 0.16)),
    ),
    around(12, clockwise),
    circle(2.4, stroke('#d8a850', 0.14)),
    circle(12, stroke(CREAM, 0.1, 0.8)),
    around(60, tick(0.4, 0.08)),
    around(12, tick(1.3, 0.26)),
    scuffs(seam, 12, 0.2, 0.08),
    spotlight('#fff8d8', '#1c3858'),
  ];
}
