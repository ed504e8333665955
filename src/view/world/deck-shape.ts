import { APOTHEM, FULL_RADIUS } from '../../model/hexagon';

/** The radius at which the platforms are modelled. Their deck's picture spans twice this. */
export const MODELLED_RADIUS = FULL_RADIUS;

/** How much of the radius the rim takes; the deck proper ends inside it. */
export const RIM_METRES = 1;

/** The side of the triangles that a ring breaks into, and so the width of a ring. */
export const SHARD_METRES = 2;

const FIGURES_GLSL = Object.entries({ APOTHEM, MODELLED_RADIUS, RIM_METRES })
  .map(([name, value]) => `const float ${name} = ${value.toFixed(7)};\n`)
  .join('');

/** The same figures for the shaders, and the radius of the hexagon that passes through a point. */
export const DECK_SHAPE_GLSL = `${FIGURES_GLSL}
float hexagonRadius(vec2 point) {
  vec2 folded = abs(point);
  return max(folded.y / APOTHEM, folded.x + 0.5 * folded.y / APOTHEM);
}
`;
