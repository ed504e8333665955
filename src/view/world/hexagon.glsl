uniform vec4 edge;
#define deckRadius edge.x
#define safeRadius edge.y
#define holeRadius edge.z
#define neon edge.w

uniform vec4 clock;
#define ambientSeconds clock.x
#define matchSeconds clock.y
// 1 when lights may blink, and 0 when they must hold steady.
#define blinking clock.z

// From 0 to 1, twice a second.
float warningPulse() {
  return 0.5 + 0.5 * blinking * sin(matchSeconds * 12.566);
}

// Moves a point toward the centre until it is inside the rim, but never into the hole.
vec2 insideRim(vec2 point) {
  float radius = max(hexagonRadius(point), 0.001);
  return point * max(min(radius, deckRadius - RIM_METRES), holeRadius) / radius;
}
