import { APOTHEM, FULL_RADIUS } from '../../model/hexagon';
import { ARENAS } from '../../model/arenas';
import { MOST_RADIUS, type ArenaLayout } from '../../model/layout/layout';
import type { ArenaId } from '../../model/setup';

/** The radius at which a plain hexagon's platform is modelled. */
export const MODELLED_RADIUS = FULL_RADIUS;

/** How much of the radius its rim takes; the deck proper ends inside it. */
export const RIM_METRES = 1;

/** The side of the triangles that a ring breaks into, and so the width of a ring. */
export const SHARD_METRES = 2;

/** The length at which a section of rail is modelled. */
export const SECTION_METRES = 5;

/** Half the side of the square that holds any arena, with a margin. */
export const CHART_METRES = MOST_RADIUS + 1;

/** A chart tells distances from the edge up to this far, on either side of it. */
export const CHART_RANGE = 0.5;

/** Round a wider hole there is no room for the derrick's arms. */
const WIDEST_WELL = 6;

/** Such a deck is modelled as one sixth, and its rim slides in. Any other is cut as it closes in. */
export function isPlainHexagon(layout: ArenaLayout): boolean {
  const { isHexagonal, fullRadius, holeRadius, tiles } = layout;
  const fits = fullRadius === MODELLED_RADIUS && holeRadius <= WIDEST_WELL;
  return isHexagonal && fits && tiles.length === 0;
}

/** Whether a steel frame holds it up from the canyon's own pillar, and not rock of its own. */
export function standsOnFrame(layout: ArenaLayout): boolean {
  return layout.holeRadius === 0 && (layout.tiles.length > 0 || isPlainHexagon(layout));
}

export function isCharted(arena: ArenaId): boolean {
  return !isPlainHexagon(ARENAS[arena]);
}

const FIGURES_GLSL = Object.entries({
  APOTHEM,
  MODELLED_RADIUS,
  RIM_METRES,
  CHART_METRES,
  CHART_RANGE,
})
  .map(([name, value]) => `const float ${name} = ${value.toFixed(7)};\n`)
  .join('');

/** The same figures for the shaders, and the radius of the hexagon that passes through a point. */
export const DECK_SHAPE_GLSL = `${FIGURES_GLSL}
float hexagonRadius(vec2 point) {
  vec2 folded = abs(point);
  return max(folded.y / APOTHEM, folded.x + 0.5 * folded.y / APOTHEM);
}
`;
