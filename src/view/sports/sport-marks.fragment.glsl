// Seconds for what moves, whether the ring is contested, and whether the pointers mean a ball.
uniform vec4 look;

varying vec2 vLocal;
varying vec3 vMark;
varying vec2 vToward;
varying vec4 vTint;
#define size vMark.y
#define extra vMark.z

const vec3 INK = vec3(0.12, 0.08, 0.22);
const vec3 WHITE = vec3(1.0);
const vec3 GOLD = vec3(1.0, 0.82, 0.15);
const vec3 ALARM = vec3(1.0, 0.22, 0.16);
const float TURN = 6.2831853;

// The width of a pixel, in vLocal's units.
float pixel;

float inside(float outside) {
  return clamp(0.5 - outside / pixel, 0.0, 1.0);
}

vec4 over(vec4 below, vec3 colour, float cover) {
  return mix(below, vec4(colour, 1.0), cover);
}

// The share of a turn, clockwise from the far side.
float around() {
  return fract(atan(vLocal.x, vLocal.y) / TURN);
}

// Metres outside the nearest of `count` dashes that march round the ring.
float dashes(float count, float turnsPerSecond) {
  return (abs(fract((around() - look.x * turnsPerSecond) * count) - 0.5) - 0.28) * TURN * size / count;
}

// Its band has the holder's colour, or stripes while contested. A gold arc within shows the time `extra` left.
vec4 ring() {
  float beyond = length(vLocal) - size;
  vec3 glow = mix(vTint.rgb, ALARM, look.y);
  vec3 band = mix(vTint.rgb, ALARM, look.y * inside(dashes(14.0, 0.1)));
  vec4 colour = vec4(glow, 0.9) * (0.26 + 0.3 * smoothstep(-size, 0.0, beyond)) * inside(beyond);
  colour = over(colour, INK, 0.85 * inside(abs(beyond) - 0.32));
  colour = over(colour, WHITE, inside(abs(beyond) - 0.25));
  colour = over(colour, band, inside(abs(beyond) - 0.19));
  float arc = max(abs(beyond + 0.6) - 0.1, (around() - extra) * TURN * size);
  return over(over(colour, INK, 0.7 * inside(arc - 0.05)), GOLD, inside(arc));
}

vec4 nextRing() {
  float dash = max(abs(length(vLocal) - size) - 0.11, dashes(16.0, 1.0 / 30.0));
  return over(vec4(INK, 1.0) * 0.8 * inside(dash - 0.07), WHITE, inside(dash));
}

// A wash on the deck, with chevrons that run into the goal.
vec4 mouth() {
  float near = 1.0 - vLocal.y / extra;
  float chevron = abs(fract(vLocal.y * 0.8 - abs(fract(vLocal.x / 2.0 + 0.5) - 0.5) + look.x) - 0.5) - 0.14;
  vec4 colour = vec4(mix(vTint.rgb, WHITE, 0.45 * inside(chevron)), 1.0);
  return colour * 0.9 * smoothstep(0.0, 0.8, near) * inside(abs(vLocal.x) - size + pixel);
}

vec4 wall() {
  float low = 1.0 - vLocal.y / extra;
  return vec4(mix(mix(vTint.rgb, ALARM, look.y), WHITE, 0.25), 0.8) * 0.55 * low;
}

// Of light, since the ball and the cars go through it.
vec4 net() {
  vec2 cell = abs(fract(vec2(vLocal.x + vLocal.y, vLocal.x - vLocal.y)) - 0.5);
  float cord = inside(min(cell.x, cell.y) - 0.04);
  return over(vec4(vTint.rgb, 1.0) * 0.3, mix(vTint.rgb, WHITE, 0.6), 0.6 * cord);
}

// A white disc of radius 1 with a pentagon in the middle, and five more at its rim.
vec3 ballFace(vec2 point, float scale) {
  float angle = (fract(atan(point.x, point.y) * 5.0 / TURN + 0.5) - 0.5) * TURN / 5.0;
  vec2 folded = length(point) * vec2(abs(sin(angle)), cos(angle));
  float middle = dot(folded, vec2(0.588, 0.809)) - 0.33;
  float rim = 0.66 + 0.7 * folded.x - folded.y;
  return mix(WHITE, INK, inside(min(middle, rim) * scale));
}

// A ball or a ring on a gold drop, whose tip is the way to go.
vec4 pointer() {
  const float RADIUS = 0.44;
  vec2 point = vec2(abs(dot(vLocal, vec2(vToward.y, -vToward.x))), dot(vLocal, vToward));
  float disc = length(vLocal) - RADIUS;
  vec2 side = vec2(0.8, 0.6);
  float drop = point.y * side.x > point.x * side.y ? dot(point, side) - RADIUS - 0.09 : disc - 0.09;
  vec4 colour = over(vec4(INK, 1.0) * inside(drop - 0.07), GOLD, inside(drop));
  colour = over(colour, INK, inside(disc));
  if (look.z > 0.5) return over(colour, ballFace(vLocal / 0.39, 0.39), inside(disc + 0.05));
  return over(colour, mix(vTint.rgb, ALARM, look.y), inside(abs(disc + 0.18) - 0.08));
}

void main() {
  pixel = 0.6 * (length(dFdx(vLocal)) + length(dFdy(vLocal)));
  float kind = floor(vMark.x + 0.5);
  vec4 colour;
  if (kind == SHADOW) colour = vec4(INK, 1.0) * 0.6 * (1.0 - smoothstep(0.5 * size, size, length(vLocal)));
  else if (kind == RING) colour = ring();
  else if (kind == NEXT_RING) colour = nextRing();
  else if (kind == MOUTH) colour = mouth();
  else if (kind == WALL) colour = wall();
  else if (kind == NET) colour = net();
  else if (kind == FLAT_BALL) colour = vec4(ballFace(vLocal, 1.0), 1.0) * inside(length(vLocal) - 0.97);
  else colour = pointer();
  gl_FragColor = colour * vTint.a;
}
