// A tag is a kind times 100, plus the number of the individual.
const float BIRD = 1.0;
const float MOTE = 2.0;
const float FULL_TURN = 6.2831853;

// x is the ambient clock's seconds.
uniform vec4 clock;
// Their colour, and in w how fast they rise.
uniform vec4 motes;

const vec3 MOTE_FIELD = vec3(70.0, 26.0, 70.0);
// Motes keep this size in radians, so that they neither shimmer far off nor loom close by.
const float MOTE_ANGLE = 0.003;

// Three unrelated numbers from 0 to 1.
vec3 scatter(float number) {
  return fract(sin((number + 1.0) * vec3(12.9898, 78.233, 37.719)) * 437.585);
}

vec3 turned(vec3 vector, float angle) {
  float sine = sin(angle);
  float cosine = cos(angle);
  return vec3(vector.x * cosine - vector.z * sine, vector.y, vector.x * sine + vector.z * cosine);
}

vec3 drift(vec3 chance) {
  return vec3(5.0, 2.5, 5.0) * sin(clock.x * vec3(0.05, 0.17, 0.04) + chance * FULL_TURN);
}

// Two flocks wheel round the platform below the deck, flapping and gliding by turns.
void fly(inout vec3 point, inout vec3 facing, float number, vec3 chance) {
  float flock = mod(number, 2.0);
  float effort = smoothstep(-0.3, 0.3, sin(clock.x * 0.7 + chance.x * FULL_TURN));
  float flap = effort * sin(clock.x * 8.0 + chance.y * FULL_TURN);
  point.y += 0.5 * flap * point.x * point.x + 0.25 * point.x;
  point += vec3(36.0 + 14.0 * flock + 7.0 * chance.x, -9.0 - 7.0 * flock - 3.0 * chance.y, 0.0);
  float bearing = clock.x * (0.15 - 0.04 * flock) + 1.9 * flock + 0.035 * number + 0.5;
  point = turned(point, bearing);
  facing = turned(facing, bearing);
}

vec3 blow(vec3 point, vec3 chance) {
  vec3 wind = vec3(0.9, motes.w, 0.3) * (0.7 + 0.6 * chance.y);
  vec3 place = fract(chance + wind * clock.x / MOTE_FIELD) - 0.5;
  vec3 centre = place * MOTE_FIELD + 0.5 * sin(clock.x * 0.9 + chance * 20.0);
  float metres = distance(centre, cameraPosition);
  float fromBorder = 0.5 - max(abs(place.x), max(abs(place.y), abs(place.z)));
  float shown = smoothstep(0.0, 0.08, fromBorder) * smoothstep(2.0, 5.0, metres);
  return centre + point * MOTE_ANGLE * min(metres, 45.0) * shown;
}

void deform(inout vec3 point, inout vec3 facing, float tag) {
  float kind = floor((tag + 0.5) / 100.0);
  float number = tag - 100.0 * kind;
  vec3 chance = scatter(number);
  if (kind == BIRD) {
    fly(point, facing, number, chance);
  } else if (kind == MOTE) {
    point = blow(point, chance);
    vKe = motes.rgb;
  } else {
    point += drift(chance);
  }
}
