const float UNDERSIDE_Y = -1.7;
// Metres down for each metre beyond the edge.
const float SLOPE = 3.5;

// Rock wears away under an edge that closes in, so that none is left for a car to land on.
void deform(inout vec3 point, inout vec3 facing, float tag) {
  float beyond = max(hexagonRadius(point.xz) - deckRadius + 0.5, 0.0);
  float highest = UNDERSIDE_Y - SLOPE * beyond;
  if (beyond > 0.0 && point.y > highest) {
    point.y = highest;
    facing = normalize(vec3(point.x, 0.0, point.z)) + vec3(0.0, 1.0 / SLOPE, 0.0);
  }
}
