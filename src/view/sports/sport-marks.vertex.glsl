attribute vec3 position;
uniform mat4 viewProjection;
uniform vec3 cameraPosition;

// In metres from the mark's place; for those that face the eye, from -1 to 1.
varying vec2 vLocal;
// Kind, size and extra.
varying vec3 vMark;
varying vec2 vToward;
varying vec4 vTint;

const float LIFT = 0.02;
// Room for a ring's outline.
const float BORDER = 0.4;

vec3 billboard() {
  vec3 ahead = normalize(place - cameraPosition);
  vec3 right = normalize(cross(vec3(0.001, 1.0, 0.0), ahead));
  return place + (right * position.x + cross(ahead, right) * position.y) * size;
}

void main() {
  vLocal = position.xy;
  vMark = vec3(kind, size, extra);
  vToward = motion.xy;
  vTint = tint;
  vec3 along = length(motion.xz) > 0.0 ? normalize(vec3(motion.x, 0.0, motion.z)) : vec3(0.0, 0.0, 1.0);
  vec3 across = vec3(along.z, 0.0, -along.x);
  vec3 point;
  if (kind > NET) {
    point = billboard();
  } else {
    vLocal = kind < MOUTH ? position.xy * (size + BORDER) : vec2(position.x * size, (position.y + 1.0) * extra / 2.0);
    point = place + across * vLocal.x + (kind > MOUTH ? vec3(0.0, 1.0, 0.0) : along) * vLocal.y;
  }
  gl_Position = viewProjection * vec4(point + vec3(0.0, LIFT, 0.0), 1.0);
  // Nothing hides a pointer.
  if (kind == SEAT_POINTER) gl_Position.z = -0.99 * gl_Position.w;
  if (kind == SCREEN_POINTER) gl_Position = vec4(place.xy + position.xy * vec2(size, extra), -0.99, 1.0);
}
