attribute vec3 position;
uniform mat4 viewProjection;
uniform vec3 cameraPosition;

varying vec2 vCorner;
varying float vKind;
varying vec4 vTint;

// Square to the line of sight, and raised by `extra` times its size.
vec4 billboard() {
  float metres = distance(cameraPosition, place);
  vec3 ahead = (place - cameraPosition) / metres;
  vec3 right = normalize(cross(vec3(0.001, 1.0, 0.0), ahead));
  vec3 point = place + (right * position.x + cross(ahead, right) * (position.y + extra)) * size;
  vTint.a *= smoothstep(size, 2.0 * size, metres);
  // Sliding along the line of sight puts it in front of its car, and leaves each eye's view the same.
  return viewProjection * vec4(mix(point, cameraPosition, min(1.2 * size / metres, 0.6)), 1.0);
}

// Its place is on the screen, and `size` and `extra` are half of its width and height there.
vec4 arrow() {
  vec2 turned = motion.xy * position.y + vec2(motion.y, -motion.x) * position.x;
  return vec4(place.xy + turned * vec2(size, extra), -0.99, 1.0);
}

void main() {
  vCorner = position.xy;
  vKind = kind;
  vTint = tint;
  if (kind == ARROW) gl_Position = arrow();
  else gl_Position = billboard();
}
