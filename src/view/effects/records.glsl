// The layout that record-pool.ts fills.
attribute vec4 placeAndKind;
attribute vec4 motionAndDrag;
attribute vec4 timingAndShape;
attribute vec4 tint;
#define place placeAndKind.xyz
#define kind placeAndKind.w
#define motion motionAndDrag.xyz
#define drag motionAndDrag.w
#define birthSeconds timingAndShape.x
#define lifeSeconds timingAndShape.y
#define size timingAndShape.z
#define extra timingAndShape.w

uniform vec4 clock;
#define ageSeconds (clock.x - birthSeconds)
#define alive (ageSeconds >= 0.0 && ageSeconds < lifeSeconds)
// From 0 at birth to 1 at death.
#define progress clamp(ageSeconds / max(lifeSeconds, 0.001), 0.0, 1.0)

// Where a particle is after some seconds under its drag and a steady downward pull.
vec3 flight(float seconds, float gravity) {
  vec3 terminal = vec3(0.0, -gravity / drag, 0.0);
  return place + terminal * seconds + (motion - terminal) * (1.0 - exp(-drag * seconds)) / drag;
}

// From 0 to 1, and the same all through a particle's life.
float quirk() {
  return fract(dot(motion, vec3(12.9898, 78.233, 37.719)));
}
