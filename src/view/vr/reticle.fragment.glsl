precision highp float;

// How far round the ring has filled, and 1 while the gaze is on a control.
uniform vec4 state;
varying vec2 vPoint;

const float TURN = 6.2831853;
const float SOFTNESS = 0.02;
const vec3 NIGHT = vec3(0.16, 0.09, 0.27);
const vec3 CREAM = vec3(1.0, 0.96, 0.86);
const vec3 TEAL = vec3(0.15, 0.95, 0.82);

float within(float distance, float reach) {
  return 1.0 - smoothstep(reach - SOFTNESS, reach + SOFTNESS, distance);
}

void main() {
  float radius = length(vPoint);
  float offRing = abs(radius - 0.36);
  float around = fract(atan(vPoint.x, vPoint.y) / TURN);
  float isFilled = step(around, state.x) * step(0.001, state.x);
  float isRinged = step(0.001, state.x);

  float light = max(within(radius, mix(0.08, 0.1, state.y)), isRinged * within(offRing, mix(0.02, 0.06, isFilled)));
  float outline = max(within(radius, mix(0.14, 0.16, state.y)), isRinged * within(offRing, mix(0.06, 0.1, isFilled)));
  vec3 ink = mix(CREAM, TEAL, isFilled * step(0.2, radius));
  gl_FragColor = vec4(mix(NIGHT, ink, light), 1.0) * outline;
}
