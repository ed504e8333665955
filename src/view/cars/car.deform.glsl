// The jolt in x and z, then the turns of the wheel and the pennant.
attribute vec4 sway;
// The car's number, how hard its pennant flaps, 1 if it is heavy, and 1 if its driver has left
// or 2 if it is seen from the seat.
attribute vec4 look;
// The seconds on the clock, and the z of the pennant's hinge.
uniform vec4 clock;
uniform vec4 hinge;
// What the left and the right dial read, from 0 to 1.
uniform vec4 dials;

const vec3 DARK_STRIPE = vec3(0.045, 0.025, 0.22);
const vec3 HEAVY_GLOW = vec3(0.3, 0.06, 0.9);
const float NEEDLE_SWEEP = 4.2;
// Any further forward, a pennant would pass through its driver's head.
const float WIDEST_SWING = 1.4;
const float HIP_HEIGHT = 0.55;
const float HEAD_HEIGHT = 1.25;

void turn(inout vec3 point, inout vec3 facing, vec3 pivot, vec3 axis, float angle) {
  float c = cos(angle);
  float s = sin(angle);
  vec3 arm = point - pivot;
  point = pivot + arm * c + cross(axis, arm) * s + axis * dot(axis, arm) * (1.0 - c);
  facing = facing * c + cross(axis, facing) * s + axis * dot(axis, facing) * (1.0 - c);
}

void recolour(float finish) {
  if (finish == NUMBER) {
    vUv += vec2(mod(look.x, NUMBER_CELLS), floor(look.x / NUMBER_CELLS)) / NUMBER_CELLS;
  }
  bool palePaint = dot(paintAndFlash.rgb, vec3(0.2126, 0.7152, 0.0722)) > 0.62;
  if (finish == STRIPE && palePaint) vKdAndD.rgb *= DARK_STRIPE;
  if (finish == RUBBER) vKe += look.z * HEAVY_GLOW;
}

void flap(inout vec3 point, inout vec3 facing) {
  float along = hinge.x - point.z;
  float wave = 6.5 * along - 15.0 * clock.x + 2.0 * look.x;
  float depth = 0.12 + 0.16 * look.y;
  point.x += depth * along * sin(wave);
  facing.z += facing.x * depth * 5.0 * along * cos(wave);
  // Thin cloth lets the light through, and has no gloss.
  vKsAndNs.rgb = vec3(0.0);
  vKe += 0.3 * vKdAndD.rgb;
  turn(point, facing, vec3(0.0, 0.0, hinge.x), vec3(0.0, 1.0, 0.0), WIDEST_SWING * sin(sway.w));
}

void deform(inout vec3 point, inout vec3 facing, float tag) {
  float finish = 10.0 * floor((tag + 0.5) / 10.0);
  float part = tag - finish;
  recolour(finish);

  vec3 jolt = vec3(sway.x, 0.0, sway.y);
  float aboveHips = max(point.y - HIP_HEIGHT, 0.0) / (HEAD_HEIGHT - HIP_HEIGHT);
  if (look.w > 0.5 && (part == DRIVER || part == WHEEL)) {
    point = vec3(0.0);
  } else if (part == DRIVER || part == WHEEL) {
    // Hands stay on the wheel, shoulders go with the head, and the arms share the two.
    float reach = smoothstep(-0.25, WHEEL_Z - 0.04, point.z) * step(HIP_HEIGHT + 0.1, point.y);
    float held = part == WHEEL ? 1.0 : reach;
    vec3 column = vec3(0.0, cos(WHEEL_TILT), -sin(WHEEL_TILT));
    turn(point, facing, vec3(0.0, WHEEL_Y, WHEEL_Z), column, sway.z * held);
    point += jolt * aboveHips * (1.0 - held);
  } else if (part == NEEDLE) {
    vec3 pivot = vec3(sign(point.x) * DIAL_X, DIAL_Y, DIAL_Z);
    float reading = point.x < 0.0 ? dials.x : dials.y;
    turn(point, facing, pivot, vec3(0.0, sin(DIAL_LEAN), -cos(DIAL_LEAN)), NEEDLE_SWEEP * (reading - 0.5));
  } else if (part == POLE || part == PENNANT) {
    if (part == PENNANT) flap(point, facing);
    point += jolt * 0.35 * aboveHips * aboveHips;
  } else {
    // From the seat, the body's own bonnet sinks clear of the instrument panel.
    point.y -= step(1.5, look.w) * 0.8 * smoothstep(-0.1, 0.3, point.z) * max(point.y - 0.42, 0.0);
  }
}
