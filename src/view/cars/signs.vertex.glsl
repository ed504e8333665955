attribute vec3 position;
uniform mat4 viewProjection;
uniform vec3 cameraPosition;

varying vec2 vCorner;
// Kind, and the number to show.
varying vec2 vSign;
varying vec4 vTint;

// Nearer than this, a car speaks for itself and its badge fades away.
const vec2 FADE_METRES = vec2(9.0, 13.0);

vec3 matrixRow(int row) {
  return vec3(viewProjection[0][row], viewProjection[1][row], viewProjection[2][row]);
}

void main() {
  float metres = distance(cameraPosition, place);
  // A bubble is a sphere's outline, square to the line of sight; a badge is square to the screen.
  vec3 ahead = kind == BUBBLE ? (place - cameraPosition) / metres : normalize(matrixRow(3));
  vec3 right = normalize(cross(vec3(0.001, 1.0, 0.0), ahead));
  vec3 up = cross(ahead, right);
  vec3 point = place;
  vTint = tint;

  if (kind == BUBBLE) {
    point += (right * position.x + up * position.y) * size;
    vTint.a *= smoothstep(size, 2.0 * size, metres);
  } else {
    // `size` is a share of the screen's shorter side, and the badge stands on its point.
    float zoom = max(length(matrixRow(0)), length(matrixRow(1))) / length(matrixRow(3));
    float radius = size * dot(place - cameraPosition, ahead) / zoom;
    point += (right * position.x + up * (position.y + 1.0)) * radius;
    vTint.a *= smoothstep(FADE_METRES.x, FADE_METRES.y, metres);
  }

  // Sliding along the line of sight puts it in front of its car, and leaves each eye's view the same.
  point = mix(point, cameraPosition, min(2.0 / metres, 0.6));
  vCorner = position.xy;
  vSign = vec2(kind, extra);
  gl_Position = viewProjection * vec4(point, 1.0);
}
