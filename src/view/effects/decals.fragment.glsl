// The deck's radius and its hole's, from centre to corner. z is 1 if the chart tells the rest.
uniform vec4 deck;

varying vec2 vDeck;
varying vec2 vLocal;
varying vec2 vCast;
varying vec4 vMark;
varying vec4 vTint;
#define size vMark.y
#define extra vMark.z
#define progress vMark.w

const vec3 INK = vec3(0.1, 0.06, 0.2);
const vec3 WHITE = vec3(1.0);

// The width of a pixel, in metres.
float pixel;

float inside(float metresOutside) {
  return clamp(0.5 - metresOutside / pixel, 0.0, 1.0);
}

float blurred(float metresOutside, float blur) {
  return 1.0 - smoothstep(-blur, blur, metresOutside);
}

float ring(float radius, float halfWidth) {
  return abs(length(vLocal) - radius) - halfWidth;
}

float footprint(vec2 point, float radius) {
  return length(vec2(point.x, max(abs(point.y) - 0.4, 0.0))) - radius;
}

vec4 over(vec4 below, vec3 colour, float cover) {
  return mix(below, vec4(colour, 1.0), cover);
}

// Dark where the skirt meets the deck, and softer where the sun casts the shell and the helmet.
vec4 shadow() {
  float contact = blurred(footprint(vLocal, 0.9), 0.24);
  float body = min(footprint(vLocal - vCast * 0.3, 0.76), footprint(vLocal - vCast * 0.68, 0.52));
  float driver = length(vLocal - vCast * 1.15 + vec2(0.0, 0.3)) - 0.33;
  float sunless = blurred(min(body, driver), 0.2);
  return vec4(INK, 1.0) * (1.0 - (1.0 - 0.6 * contact) * (1.0 - 0.42 * sunless));
}

// A target, on which an outer ring closes as `extra`, the share of the drop still to go, runs out.
vec4 landing() {
  float target = ring(1.8, 0.18);
  vec4 colour = vec4(vTint.rgb, 1.0) * 0.4 * inside(length(vLocal) - 1.8);
  colour = over(colour, WHITE, inside(target - 0.12));
  colour = over(colour, vTint.rgb, inside(target));
  return over(colour, WHITE, inside(ring(mix(2.0, size - 0.2, extra), 0.12)) * (1.0 - extra * extra));
}

// A cog, turned by `extra` radians.
vec4 heavy() {
  float teeth = clamp(2.0 * sin(10.0 * (atan(vLocal.x, vLocal.y) + extra)), -1.0, 1.0);
  float outside = length(vLocal) - (size - 0.3 + 0.16 * teeth);
  return over(vec4(inside(outside - 0.07)), vTint.rgb, inside(outside)) * 0.85;
}

// A ring round the player's car, drawn out to a point off its nose.
vec4 pointer() {
  const float RADIUS = 1.55;
  // Thickened with distance, so that it never thins to a hair.
  float line = clamp(1.5 * pixel, 0.07, 0.17);
  float tip = size - 0.6;
  float sine = RADIUS / tip;
  vec2 side = vec2(sqrt(1.0 - sine * sine), sine);
  vec2 point = vec2(abs(vLocal.x), vLocal.y);
  float circle = length(point) - RADIUS;
  float drop = point.y * side.x > point.x * side.y ? dot(point, side) - RADIUS : circle;
  float band = max(drop, -circle);
  vec4 colour = over(vec4(0.0), INK, 0.8 * inside(band - 1.8 * line));
  colour = over(colour, WHITE, inside(band - line));
  return over(colour, vTint.rgb, inside(band + 0.6 * line));
}

vec4 skid() {
  float tyres = blurred(abs(abs(vLocal.x) - 0.48) - 0.11, 0.04 + pixel);
  return vec4(INK, 1.0) * tyres * (1.0 - progress * progress);
}

// A ribbon of light that narrows with age. Its near end is younger by `extra` of its life.
vec4 trail() {
  float left = clamp(1.0 - progress + extra * (vLocal.y / size - 1.0) / 2.0, 0.0, 1.0);
  float glow = blurred(abs(vLocal.x) - 0.58 * left, 0.15);
  float core = blurred(abs(vLocal.x) - 0.2 * left * left, 0.1);
  return vec4(mix(vTint.rgb, WHITE, core * left), 0.75) * glow * left;
}

// A ring that races out to `size`, with a wash behind it.
vec4 ripple() {
  float left = 1.0 - progress;
  float behind = size * (1.0 - left * left * left) - length(vLocal);
  float crest = inside(behind - size * 0.1 * left);
  float wash = 0.75 * exp(-max(behind, 0.0) * 5.0 / size);
  vec4 colour = over(vec4(vTint.rgb, 0.9) * wash, mix(vTint.rgb, WHITE, 0.5), crest);
  return colour * inside(-behind) * min(1.7 * left, 1.0);
}

float onDeck() {
  float radius = hexagonRadius(vDeck);
  float clearOfHole = deck.y > 0.0 ? smoothstep(0.0, 0.1, radius - deck.y) : 1.0;
  float charted = deck.z > 0.0 ? smoothstep(0.0, 0.1, chartedDistance(vDeck)) : 1.0;
  return smoothstep(0.0, 0.1, deck.x - radius) * clearOfHole * charted;
}

void main() {
  pixel = 0.6 * (length(dFdx(vDeck)) + length(dFdy(vDeck)));
  float kind = floor(vMark.x + 0.5);
  bool isPointer = kind == POINTER;
  vec4 colour;
  if (kind == SHADOW) colour = shadow();
  else if (kind == LANDING) colour = landing();
  else if (kind == HEAVY) colour = heavy();
  else if (isPointer) colour = pointer();
  else if (kind == SKID) colour = skid();
  else if (kind == TRAIL) colour = trail();
  else colour = ripple();
  gl_FragColor = colour * vTint.a * (isPointer ? 1.0 : onDeck());
}
