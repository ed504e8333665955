// x is 1 to show the pillar, and 0 to shrink it to nothing.
uniform vec4 pillar;

void deform(inout vec3 point, inout vec3 facing, float isPillar) {
  point *= mix(1.0, pillar.x, isPillar);
}
