// One section of each kind of rail, along z. The game throws each object apart from the others.
import { RAIL_RADIUS, type ArenaLayout } from '../../../src/model/layout/layout';
import type { Theme } from '../../../src/model/layout/theme';
import { SECTION_METRES } from '../../../src/view/world/deck-shape';
import type { Part } from '../kit/part';
import { CrossSection, Manifold, solidPart, type Solid } from '../kit/solids';
import { range } from '../world/curves';
import { enamel, glowing, matte } from '../world/finishes';
import { ball, box, lathe } from '../world/shapes';

const HALF = SECTION_METRES / 2;

export function railParts({ rails, theme }: ArenaLayout): Part[] {
  return [
    ...(rails.some(({ hits }) => hits > 0) ? fence(theme) : []),
    ...(rails.some(({ hits }) => hits === 0) ? boards(theme) : []),
  ];
}

/** Timber. Each plank is in two halves, which part as it takes damage; `paint` reddens. */
function fence(theme: Theme): Part[] {
  const timber = matte('steel', theme.steel);
  // prettier-ignore
  const log = lathe([[0, 0], [RAIL_RADIUS, 0], [0.21, 1.36], [0.12, 1.45], [0, 1.45]], 8);
  const posts = [-1, 1].flatMap((end, at) => {
    const z = end * (HALF - RAIL_RADIUS);
    return [
      solidPart(`fence post-${at}`, timber, log.translate([0, 0, z]), 50),
      solidPart(`fence post-${at}`, glowing('lamp', theme.lamp), ball([0, 1.52, z], 0.17), 80),
    ];
  });
  const planks = range(6).map((plank) => {
    const [end, row] = [plank % 2 ? 1 : -1, plank >> 1];
    const length = HALF - RAIL_RADIUS;
    const half = box([0, 0.26 + 0.45 * row, (end * length) / 2], [0.12, 0.24, length]);
    return solidPart(`fence plank-${plank}`, matte('paint', '#ffffff'), half);
  });
  return [...posts, ...planks];
}

/** A low padded wall, in panels, with a strip of light along its top. */
function boards(theme: Theme): Part[] {
  const panels = 4;
  const length = SECTION_METRES / panels;
  const profile = CrossSection.square([2 * RAIL_RADIUS - 0.2, 0.7], true).offset(
    0.1,
    'Round',
    2,
    8,
  );
  const along = (solid: Solid, panel: number): Solid =>
    solid.translate([0, 0, panel * length - HALF]);
  const pad = profile.extrude(length).translate([0, 0.4, 0]);
  const light = box([0, 0.87, length / 2], [0.2, 0.08, length]);
  const badge = Manifold.cube([2 * RAIL_RADIUS + 0.04, 0.36, 0.36], true)
    .rotate([45, 0, 0])
    .translate([0, 0.42, length / 2]);
  return range(panels).flatMap((panel) => {
    const name = `boards panel-${panel}`;
    const [ground, mark] =
      panel % 2 ? (['trim', 'fascia'] as const) : (['fascia', 'trim'] as const);
    return [
      solidPart(name, enamel(ground, theme[ground]), along(pad, panel), 50),
      solidPart(name, enamel(mark, theme[mark]), along(badge, panel)),
      solidPart(name, glowing('lamp', theme.lamp), along(light, panel)),
    ];
  });
}
