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

// The least and the greatest corner of a box that hugs the mark, since a clear pixel costs as much
// as any. The numbers follow the shapes in decals.fragment.glsl.
vec4 bounds() {
  float left = 1.0 - progress;
  vec2 reach = vec2(size);
  if (kind == SKID) reach.x = 0.72;
  if (kind == TRAIL) reach.x = 0.16 + 0.58 * min(left + abs(extra), 1.0);
  if (kind == RIPPLE) reach *= min(1.03 - left * left * left, 1.0);
  if (kind == POINTER) return vec4(-1.9, -1.9, 1.9, size);
  if (kind != SHADOW) return vec4(-reach, reach);

  const vec2 CONTACT = vec2(1.12, 1.52);
  const vec2 BODY = vec2(0.7, 1.1);
  vec2 body = vCast * 0.68;
  vec2 driver = vCast * 1.15 - vec2(0.0, 0.3);
  return vec4(
    min(-CONTACT, min(min(body - BODY, vCast * 0.3 - BODY - 0.24), driver - 0.52)),
    max(CONTACT, max(max(body + BODY, vCast * 0.3 + BODY + 0.24), driver + 0.52)));
}

void main() {
  vec2 along = length(motion.xz) > 0.0 ? normalize(motion.xz) : vec2(0.0, 1.0);
  vec2 across = vec2(along.y, -along.x);
  vCast = vec2(dot(shadowCast.xy, across), dot(shadowCast.xy, along));

  vec4 box = bounds();
  vLocal = alive ? mix(box.xy, box.zw, 0.5 + 0.5 * position.xy) : vec2(0.0);

  vDeck = place.xz + across * vLocal.x + along * vLocal.y;
  vMark = vec4(kind, size, extra, progress);
  vTint = tint;
  gl_Position = viewProjection * vec4(vDeck.x, place.y + LIFT, vDeck.y, 1.0);
}
