// Where the shard lay in the deck, and in z whether it was turned half round (-1) or not (1).
// w is the arena's full radius.
attribute vec4 home;

void deform(inout vec3 point, inout vec3 facing, float tag) {
  vUv = 0.5 + (home.xy + home.z * point.xz) / (2.0 * home.w);
}
