attribute vec3 position;
uniform mat4 viewProjection;
uniform vec3 cameraPosition;

varying vec2 vCorner;
// Kind and progress.
varying vec2 vPrize;
varying vec4 vTint;

vec2 turned(vec2 point, float angle) {
  return cos(angle) * point + sin(angle) * vec2(-point.y, point.x);
}

// One stride, from `motion.xz` at the bearing `motion.y`, to `place` at the bearing `drag`. Its far
// end is older by `extra` of its life, so that neighbours meet at one width.
vec3 ribbon() {
  bool isNear = position.y > 0.0;
  float bearing = isNear ? drag : motion.y;
  float age = min(progress + (isNear ? 0.0 : extra), 1.0);
  vec3 across = vec3(cos(bearing), 0.0, -sin(bearing)) * size * (1.0 - age * age * age);
  return (isNear ? place : vec3(motion.x, place.y, motion.z)) + across * position.x;
}

// Square to the line of sight. `extra` is the pull of gravity.
vec3 sprite() {
  vec3 centre = flight(max(ageSeconds, 0.0), extra);
  float metres = distance(cameraPosition, centre);
  vec3 toEye = (cameraPosition - centre) / metres;
  vec3 right = normalize(cross(toEye, vec3(0.001, 1.0, 0.0)));
  float swell = min(ageSeconds * 9.0, 1.0) * min((1.0 - progress) * 5.0, 1.0);
  float spin = ageSeconds * (5.0 + 6.0 * quirk()) + 40.0 * quirk();
  vec2 corner = position.xy;

  if (kind == SCRAP) corner = turned(corner * vec2(0.6, cos(spin)), 0.4 * spin);
  else if (kind == ROCKET) corner = turned(corner, 6.3 * quirk());
  else if (kind == BOLT) corner = vec2(0.5 * corner.x, corner.y + 1.0);
  else if (kind != BUBBLE) corner = turned(corner, 0.25 * sin(spin));
  if (kind == ROCKET) swell = 1.0 - pow(1.0 - progress, 4.0);

  // Nothing flies into the player's face.
  vTint.a *= smoothstep(1.2, 2.6, metres);
  vec3 point = centre + (right * corner.x + cross(right, toEye) * corner.y) * min(size, 0.25 * metres) * swell;
  // Sliding along the line of sight lifts it out of the deck, and leaves each eye's view the same.
  return mix(point, cameraPosition, min(0.5 * size / metres, 0.5));
}

void main() {
  vTint = tint;
  vCorner = position.xy;
  vPrize = vec2(kind, progress);
  vec3 point = kind < BUBBLE ? ribbon() : sprite();
  gl_Position = alive ? viewProjection * vec4(point, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
}
