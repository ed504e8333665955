varying vec2 vCorner;
varying float vKind;
varying vec4 vTint;

const vec3 INK = vec3(0.14, 0.1, 0.22);
const vec3 WHITE = vec3(1.0);
const vec3 GOLD = vec3(1.0, 0.82, 0.15);
const vec3 OLD_GOLD = vec3(0.95, 0.55, 0.08);

vec4 bubble(float pixel) {
  float radius = length(vCorner);
  float rim = pow(min(radius, 1.0), 5.0);
  float glint = 1.0 - smoothstep(0.08, 0.2, length((vCorner - vec2(-0.4, 0.58)) * vec2(0.8, 1.2)));
  float cover = 0.12 + 0.75 * rim + 0.6 * glint;
  vec3 colour = mix(vTint.rgb, WHITE, max(rim * rim, glint));
  return vec4(colour, 0.75) * cover * clamp((1.0 - radius) / pixel, 0.0, 1.0);
}

// An arrowhead, with a pale border inside a dark one.
vec4 arrow(vec2 point, float pixel) {
  vec2 fromTip = vec2(abs(point.x), point.y - 0.56);
  float outside = max(dot(fromTip, vec2(0.87, 0.49)), dot(fromTip + vec2(0.0, 0.9), vec2(-0.3, -0.95)));
  vec3 cover = clamp(0.5 - (outside - vec3(0.0, 0.12, 0.2)) / pixel, 0.0, 1.0);
  vec4 colour = mix(vec4(INK, 1.0) * 0.85 * cover.z, vec4(WHITE, 1.0), cover.y);
  return mix(colour, vec4(vTint.rgb, 1.0), cover.x);
}

// Three points with a pearl on each, over a darker band.
vec4 crown(float pixel) {
  vec2 point = vec2(abs(vCorner.x), vCorner.y);
  float top = max(0.57 * (point.y + 0.05 - 1.45 * abs(point.x - 0.36)), point.y - 0.5);
  float body = max(max(top, -0.6 - point.y), point.x - 0.66 - 0.16 * point.y);
  float pearls = min(distance(point, vec2(0.0, 0.58)), distance(point, vec2(0.69, 0.42))) - 0.15;
  float band = point.y + 0.36;
  float outside = min(body, pearls);
  vec4 cover = clamp(0.5 - vec4(outside - 0.14, outside, pearls, band) / pixel, 0.0, 1.0);
  vec3 metal = mix(mix(GOLD, OLD_GOLD, cover.w), WHITE, 0.7 * cover.z);
  return mix(vec4(INK, 1.0) * cover.x, vec4(metal, 1.0), cover.y);
}

void main() {
  float pixel = fwidth(vCorner.x);
  float kind = floor(vKind + 0.5);
  vec4 colour;
  if (kind == BUBBLE) colour = bubble(pixel);
  else if (kind == CROWN) colour = crown(pixel);
  else colour = arrow(kind == TARGET ? -vCorner : vCorner, pixel);
  gl_FragColor = colour * vTint.a;
}
