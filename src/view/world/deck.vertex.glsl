// The picture stays where it is while the edge moves in over it.
void deform(inout vec3 point, inout vec3 facing, float tag) {
  vec2 drawnIn = insideRim(point.xz);
  vUv += (drawnIn - point.xz) / (2.0 * MODELLED_RADIUS);
  point.xz = drawnIn;
}
