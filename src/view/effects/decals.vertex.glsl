attribute vec3 position;
uniform mat4 viewProjection;
uniform vec4 shadowCast;

// In metres: from the deck's centre, and across and along the mark from its own.
varying vec2 vDeck;
varying vec2 vLocal;
varying vec2 vCast;
// Kind, size, extra and progress.
varying vec4 vMark;
varying vec4 vTint;

const float LIFT = 0.025;
const float TRACK_HALF_WIDTH = 0.75;
const vec2 SHADOW_HALF_SIZE = vec2(1.25, 1.65);
const float SHADOW_CASTER_HEIGHT = 1.6;

void main() {
  vec2 along = length(motion.xz) > 0.0 ? normalize(motion.xz) : vec2(0.0, 1.0);
  vec2 across = vec2(along.y, -along.x);
  vCast = vec2(dot(shadowCast.xy, across), dot(shadowCast.xy, along));

  vLocal = position.xy * size;
  if (kind == SKID || kind == TRAIL) vLocal.x = position.x * TRACK_HALF_WIDTH;
  if (kind == SHADOW) {
    vec2 reach = vCast * SHADOW_CASTER_HEIGHT / 2.0;
    vLocal = reach + position.xy * (SHADOW_HALF_SIZE + abs(reach));
  }
  if (!alive) vLocal = vec2(0.0);

  vDeck = place.xz + across * vLocal.x + along * vLocal.y;
  vMark = vec4(kind, size, extra, progress);
  vTint = tint;
  gl_Position = viewProjection * vec4(vDeck.x, place.y + LIFT, vDeck.y, 1.0);
}
