varying vec2 vCorner;
varying vec2 vPrize;
varying vec4 vTint;
#define progress vPrize.y

const vec3 INK = vec3(0.14, 0.08, 0.26);
const vec3 WHITE = vec3(1.0);

// The width of a pixel, in the units of vCorner.
float pixel;

float inside(float outside) {
  return clamp(0.5 - outside / pixel, 0.0, 1.0);
}

// A flat colour with a line round it, like a sticker.
vec4 outlined(float outside, vec3 colour, vec3 line, float width) {
  return vec4(mix(line, colour, inside(outside + width)), 1.0) * inside(outside);
}

vec4 rainbow() {
  float hue = floor(3.0 * vCorner.x + 3.0);
  hue = hue * (0.085 + 0.014 * hue);
  vec3 colour = clamp(abs(fract(hue + vec3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
  return vec4(0.15 + 0.85 * colour, 1.0);
}

vec4 chequers() {
  float square = floor(1.5 * vCorner.x + 1.5) + floor(vCorner.y + 1.0);
  return vec4(mix(INK, WHITE, mod(square, 2.0)), 1.0);
}

vec4 bubble() {
  float radius = length(vCorner);
  vec4 film = vec4(mix(vec3(0.55, 0.9, 1.0), WHITE, smoothstep(0.7, 0.85, radius)), 1.0);
  film *= mix(0.35, 1.0, smoothstep(0.55, 0.85, radius)) * inside(radius - 0.95);
  return max(film, vec4(inside(length(vCorner - vec2(-0.3, 0.35)) - 0.18)));
}

vec4 heart() {
  vec2 point = vec2(abs(vCorner.x), vCorner.y);
  float lobe = length(point - vec2(0.42, 0.33)) - 0.52;
  float tip = max(0.707 * (point.x - point.y) - 0.584, 0.707 * (point.x + point.y) - 0.53);
  return outlined(min(lobe, tip), vec3(1.0, 0.2, 0.42), WHITE, 0.13);
}

// Fourteen drops that fly out from the middle, and thin.
vec4 rocket() {
  float radius = length(vCorner);
  float aside = abs(fract(atan(vCorner.y, vCorner.x) * 14.0 / 6.2831853) - 0.5) * 0.45 * radius;
  float along = clamp(radius, 0.15 + 0.7 * progress, 0.88);
  float outside = length(vec2(aside, radius - along)) - 0.11 * along * (1.0 - progress * progress * progress);
  return outlined(outside, mix(vTint.rgb, WHITE, 0.8 - progress), vTint.rgb, 0.045);
}

// A zigzag that narrows to the point where it strikes.
vec4 bolt() {
  float height = 0.5 + 0.5 * vCorner.y;
  float middle = (0.9 * abs(2.0 * fract(2.5 * height + 0.25) - 1.0) - 0.45) * min(0.3 + 1.5 * height, 1.0);
  float outside = max(abs(vCorner.x - middle) - 0.52 * sqrt(height), 3.0 * (height - 1.0));
  return outlined(outside, mix(vec3(1.0, 0.86, 0.1), WHITE, inside(outside + 0.32)), INK, 0.09);
}

vec4 ghost() {
  float sheet = length(vec2(vCorner.x, max(vCorner.y - 0.25, 0.0))) - 0.7;
  float hem = 0.1 * cos(13.5 * vCorner.x + 25.0 * progress) - 0.85 - vCorner.y;
  float eyes = length((vec2(abs(vCorner.x), vCorner.y) - vec2(0.25, 0.33)) * vec2(1.0, 0.65)) - 0.12;
  float mouth = length((vCorner - vec2(0.0, -0.14)) * vec2(1.0, 0.75)) - 0.14;
  return outlined(max(sheet, hem), mix(WHITE, INK, inside(min(eyes, mouth))), INK, 0.06);
}

void main() {
  pixel = length(dFdx(vCorner)) + 0.001;
  float kind = floor(vPrize.x + 0.5);
  vec4 colour = vec4(vTint.rgb, 1.0);
  if (kind == RAINBOW) colour = rainbow();
  else if (kind == CHEQUERS) colour = chequers();
  else if (kind == BUBBLE) colour = bubble();
  else if (kind == HEART) colour = heart();
  else if (kind == ROCKET) colour = rocket();
  else if (kind == BOLT) colour = bolt();
  else if (kind == GHOST) colour = ghost();
  gl_FragColor = colour * vTint.a;
}
