varying vec2 vCorner;
varying float vKind;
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

// An arrowhead in a rival's paint, with a pale border inside a dark one.
vec4 arrow(float pixel) {
  vec2 fromTip = vec2(abs(vCorner.x), vCorner.y - 0.56);
  float outside = max(dot(fromTip, vec2(0.87, 0.49)), dot(fromTip + vec2(0.0, 0.9), vec2(-0.3, -0.95)));
  vec3 cover = clamp(0.5 - (outside - vec3(0.0, 0.12, 0.2)) / pixel, 0.0, 1.0);
  vec4 colour = mix(vec4(INK, 1.0) * 0.85 * cover.z, vec4(WHITE, 1.0), cover.y);
  return mix(colour, vec4(vTint.rgb, 1.0), cover.x);
}

void main() {
  float pixel = fwidth(vCorner.x);
  gl_FragColor = (floor(vKind + 0.5) == BUBBLE ? bubble(pixel) : arrow(pixel)) * vTint.a;
}
