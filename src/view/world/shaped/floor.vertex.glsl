// Where a tile lies in the deck; in z how far it has cracked, from 0 to 1; and in w its number.
attribute vec4 home;
// The arena's full radius, and a tile's width.
uniform vec4 plan;

// Metres from the deck's centre while all is in place, and tile widths from the tile's own.
varying vec4 vPlan;
varying vec2 vCrack;

void deform(inout vec3 point, inout vec3 facing, float tag) {
  vUv += home.xy / (2.0 * plan.x);
  vPlan = vec4(home.xy + point.xz, point.xz / max(plan.y, 1.0));
  vCrack = home.zw;
}
