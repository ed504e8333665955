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

// The side that faces +z slides inward at its own size.
// What no longer fits the shorter side folds into the corner.
vec2 slideIn(vec2 point, float lost) {
  float outward = max(point.y - lost * APOTHEM, holeRadius * APOTHEM);
  float halfSide = 0.5 * outward / APOTHEM;
  return vec2(clamp(point.x, -halfSide, halfSide), outward);
}

const vec3 ALARM = vec3(1.0, 0.04, 0.02);

// Light runs round the rim, and turns to a red alarm while the deck warns.
vec3 lampLight(vec3 colour, float bearing) {
  if (safeRadius < deckRadius) return ALARM * (0.4 + warningPulse());
  return colour * (1.25 + 0.4 * blinking * sin(bearing * 12.0 - ambientSeconds * 4.0));
}
