uniform sampler2D numbers;

varying vec2 vCorner;
varying vec2 vSign;
varying vec4 vTint;

const vec3 INK = vec3(0.14, 0.1, 0.22);
const vec3 WHITE = vec3(1.0);

vec4 bubble(float pixel) {
  float radius = length(vCorner);
  float rim = pow(min(radius, 1.0), 5.0);
  float glint = 1.0 - smoothstep(0.08, 0.2, length((vCorner - vec2(-0.4, 0.58)) * vec2(0.8, 1.2)));
  float cover = 0.12 + 0.75 * rim + 0.6 * glint;
  vec3 colour = mix(vTint.rgb, WHITE, max(rim * rim, glint));
  return vec4(colour, 0.75) * cover * clamp((1.0 - radius) / pixel, 0.0, 1.0);
}

// The distance outside a five-pointed star, one unit to each tip.
float star(vec2 point) {
  const float FIFTH = 1.2566;
  float angle = abs(mod(atan(point.x, point.y) + FIFTH / 2.0, FIFTH) - FIFTH / 2.0);
  return dot(length(point) * vec2(sin(angle), cos(angle)) - vec2(0.0, 1.0), vec2(0.906, 0.423));
}

// A numbered disc in the car's paint. The player's has a star, a white border and a point underneath.
vec4 badge(float pixel, bool pinned) {
  float radius = pinned ? 0.5 : 0.78;
  vec2 fromMiddle = vCorner - vec2(0.0, pinned ? 0.24 : 0.0);
  float outside = length(fromMiddle) - radius;
  float point = max(dot(vec2(abs(vCorner.x), vCorner.y + 0.62), vec2(0.814, -0.581)), fromMiddle.y + 0.29);
  if (pinned) outside = min(outside, point);

  float number = floor(vSign.y + 0.5);
  vec2 cell = vec2(mod(number, NUMBER_CELLS), floor(number / NUMBER_CELLS));
  vec2 inCell = clamp(0.5 + 0.47 * fromMiddle / radius, 0.08, 0.92);
  float pen = 1.0 - smoothstep(0.25, 0.85, texture2D(numbers, (cell + inCell) / NUMBER_CELLS, -0.7).g);
  if (pinned) pen = clamp(0.5 - 0.42 * star(fromMiddle / 0.42) / pixel, 0.0, 1.0);
  vec3 contrast = dot(vTint.rgb, vec3(0.3, 0.59, 0.11)) > 0.55 ? INK : WHITE;

  vec3 cover = clamp(0.5 - (outside - vec3(0.0, 0.13, 0.2)) / pixel, 0.0, 1.0);
  vec4 colour = vec4(INK, 1.0) * cover.z * (pinned ? 0.85 : 0.5);
  colour = mix(colour, vec4(pinned ? WHITE : INK, 1.0), pinned ? cover.y : 0.0);
  return mix(colour, vec4(mix(vTint.rgb, contrast, pen), 1.0), cover.x);
}

void main() {
  float pixel = fwidth(vCorner.x);
  float kind = floor(vSign.x + 0.5);
  vec4 asBadge = badge(pixel, kind == PIN);
  gl_FragColor = (kind == BUBBLE ? bubble(pixel) : asBadge) * vTint.a;
}
