attribute vec3 position;
uniform mat4 viewProjection;
uniform vec3 cameraPosition;

varying vec2 vCorner;
// Kind and progress.
varying vec2 vSpark;
varying vec4 vTint;

const float STREAK_SECONDS = 0.045;
// Thinner streaks than this many radians would flicker between pixels.
const float THINNEST_ANGLE = 0.0028;

vec2 turned(vec2 point, float angle) {
  return cos(angle) * point + sin(angle) * vec2(-point.y, point.x);
}

void main() {
  vec3 centre = flight(ageSeconds, extra);
  float metres = distance(cameraPosition, centre);
  vec3 toEye = (cameraPosition - centre) / metres;
  vec3 right = normalize(cross(toEye, vec3(0.001, 1.0, 0.0)));
  vec3 up = cross(right, toEye);
  float left = 1.0 - progress;
  vTint = tint;
  vec3 offset;

  if (kind == STREAK) {
    vec3 tail = flight(max(ageSeconds - STREAK_SECONDS, 0.0), extra) - centre;
    vec3 side = normalize(cross(tail, toEye) + 0.0001 * right);
    float width = max(size, metres * THINNEST_ANGLE) * sqrt(left);
    offset = tail * (0.5 - 0.5 * position.y) + side * width * position.x;
  } else if (kind == CONFETTI) {
    float spin = ageSeconds * (5.0 + 6.0 * quirk()) + 40.0 * quirk();
    vec2 corner = turned(position.xy * vec2(0.6, cos(spin)), 0.4 * spin);
    offset = (right * corner.x + up * corner.y) * size * min(left * 8.0, 1.0);
    offset.xz += 0.25 * min(ageSeconds, 1.0) * vec2(sin(0.35 * spin), cos(0.27 * spin));
    vTint.rgb *= 0.85 + 0.15 * sin(spin);
  } else {
    float swell = kind == STAR ? 1.0 - 0.6 * left * left * left : 0.25 + 0.75 * left;
    vec2 corner = turned(position.xy, 6.3 * quirk()) * min(size, 0.2 * metres) * swell;
    offset = right * corner.x + up * corner.y;
    // Sliding along the line of sight lifts it out of the deck, and leaves each eye's view the same.
    float nearer = min(0.5 * size / metres, 0.5);
    centre = mix(centre, cameraPosition, nearer);
    offset *= 1.0 - nearer;
  }

  // Nothing flies into the player's face.
  vTint.a *= smoothstep(0.6, 1.6, metres);
  vCorner = position.xy;
  vSpark = vec2(kind, progress);
  gl_Position = alive ? viewProjection * vec4(centre + offset, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
}
