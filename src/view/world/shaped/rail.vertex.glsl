// A section lies along z, with its x away from the deck's centre. A tag is the number of a piece.
// Each piece's middle, and in w whether it stretches with the section.
uniform vec4 pieces[16];

attribute vec4 wear;
#define stretch wear.x
#define damage wear.y
#define isSmashed wear.z
#define section wear.w

attribute vec4 ages;
// Since it fell or came back, and since it was struck.
#define changedSeconds ages.x
#define struckSeconds ages.y
#define isStanding ages.z

const float HALF_LENGTH = 2.5;
const float GRAVITY = 20.0;
const float FLIGHT_SECONDS = 2.6;
const float GROWING_SECONDS = 0.35;

vec3 spun(vec3 vector, vec3 axis, float angle) {
  return mix(dot(vector, axis) * axis, vector, cos(angle)) + sin(angle) * cross(axis, vector);
}

void deform(inout vec3 point, inout vec3 facing, float tag) {
  vec4 piece = pieces[int(tag + 0.5)];
  vec3 chance = fract(sin((tag + 17.0 * section + 1.0) * vec3(12.9898, 78.233, 37.719)) * 437.585);
  vec3 pivot = piece.xyz;
  vec3 arm = point - pivot;
  float span = max(1.0 - abs(point.z) / HALF_LENGTH, 0.0);

  // Planks part in the middle, the top ones most, and posts lean out.
  float give = damage * pivot.y * piece.w * span;
  arm += give * vec3(0.2 + 0.5 * chance.x, -0.15 - 0.6 * chance.y, 0.3 * sign(pivot.z));
  float shudder = sin(struckSeconds * 38.0) * exp(-struckSeconds * 7.0);
  arm.x += point.y * (0.2 * damage * chance.z + (0.1 + 0.25 * span) * shudder);
  arm.z *= mix(1.0, stretch, piece.w);
  pivot.z *= stretch;
  if (dot(vKe, vKe) > 0.5) vKe = lampLight(vKe, section * 0.3);

  if (isStanding > 0.5) {
    point = pivot + arm;
    point.y *= min(changedSeconds / GROWING_SECONDS, 1.0);
    return;
  }
  // A car throws the pieces up and out. Without deck under them they only drop.
  vec3 thrown = vec3(4.0 + 7.0 * chance.x, 5.0 + 7.0 * chance.y, 1.5 * pivot.z + 4.0 * chance.z - 2.0);
  vec3 velocity = mix(vec3(2.0 + chance.x, 2.0 * chance.y, 0.0), thrown, isSmashed);
  float seconds = changedSeconds;
  vec3 axis = normalize(chance - 0.49);
  float angle = seconds * mix(2.5, 9.0, isSmashed);
  float size = clamp(2.0 * (FLIGHT_SECONDS - seconds), 0.0, 1.0);
  point = pivot + velocity * seconds + spun(arm, axis, angle) * size;
  point.y -= 0.5 * GRAVITY * seconds * seconds;
  facing = spun(facing, axis, angle);
}
