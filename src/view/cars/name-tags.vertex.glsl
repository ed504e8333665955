attribute vec3 position;
uniform mat4 viewProjection;
uniform vec3 cameraPosition;
// Where the player's car is, and 1 if there is one.
uniform vec4 own;

varying vec2 vPlace;
varying float vOpacity;
// Across from -1 to 1, up from 0 to 1 within the meter, the tag's width in meter heights, and the charge.
varying vec4 vMeter;

// `size` and `extra` are half of its width and height on the screen. It fades off the player's car.
vec4 onScreen() {
  vec4 foot = viewProjection * vec4(place, 1.0);
  vec4 car = viewProjection * vec4(own.xyz, 1.0);
  vec2 reach = vec2(size, extra);
  vec2 middle = foot.xy / foot.w + vec2(0.0, extra);
  mat4 rows = transpose(viewProjection);
  vec2 metre = vec2(length(rows[0].xyz), length(rows[1].xyz)) / car.w;
  float metresOff = length(max(abs(middle - car.xy / car.w) - reach, 0.0) / metre);
  if (own.w > 0.0) vOpacity = smoothstep(0.7, 1.4, metresOff);
  return vec4(vec3(middle + position.xy * reach, -0.99), 1.0) * foot.w;
}

// It stays level however the head tilts, and `size` and `extra` are angles.
vec4 upright() {
  float metres = distance(cameraPosition, place);
  vec3 ahead = (place - cameraPosition) / metres;
  vec3 right = normalize(cross(vec3(0.001, 1.0, 0.0), ahead));
  vec3 offset = right * position.x * size + cross(ahead, right) * (position.y + 1.0) * extra;
  return viewProjection * vec4(place + offset * metres, 1.0);
}

void main() {
  // `motion` has the tag's row in the atlas, and its share of that row's width, and its height in rows.
  float up = (0.5 + 0.5 * position.y) * motion.z;
  float width = motion.y * ROW_ASPECT / METER_ROWS;
  vMeter = vec4(position.x, (up - 1.0) / METER_ROWS, width, drag);
  vPlace = vec2(0.5 + 0.5 * position.x * motion.y, 1.0 - (motion.x + 1.0 - up) / ROWS);
  vOpacity = 1.0;
  if (kind == ON_SCREEN) gl_Position = onScreen();
  else gl_Position = upright();
}
