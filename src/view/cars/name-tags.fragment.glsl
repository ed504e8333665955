uniform sampler2D atlas;
varying vec2 vPlace;
varying float vOpacity;
varying vec4 vMeter;

// Leaning toward the sharper mip level keeps small text readable.
const float SHARPENING = -0.6;
const vec3 TROUGH = vec3(0.11, 0.055, 0.19);
const vec3 CHARGING = vec3(0.94, 0.33, 0.23);
const vec3 CHARGED = vec3(0.45, 1.0, 0.55);
// In the meter's own heights: half of its straight part, and its dark border.
const float METER_REACH = 2.2;
const float METER_BORDER = 0.18;

vec4 meter() {
  vec2 point = vec2(0.5 * vMeter.x * vMeter.z, vMeter.y - 0.5);
  float pixel = fwidth(point.y);
  float reach = min(METER_REACH, 0.5 * vMeter.z - 0.6);
  float outside = length(vec2(max(abs(point.x) - reach, 0.0), point.y)) - 0.48;
  float beyond = point.x - (2.0 * vMeter.w - 1.0) * (reach + 0.5 - METER_BORDER);
  vec2 cover = clamp(0.5 - vec2(outside, max(outside + METER_BORDER, beyond)) / pixel, 0.0, 1.0);
  return vec4(mix(TROUGH, vMeter.w < 1.0 ? CHARGING : CHARGED, cover.y), cover.x);
}

void main() {
  vec4 colour = mix(texture2D(atlas, vPlace, SHARPENING), meter(), step(0.0, vMeter.y));
  gl_FragColor = vec4(colour.rgb, 1.0) * colour.a * vOpacity;
}
