varying float vCutting;

void decorate(inout Surface surface) {
  lightBulb(surface);
  float radius = hexagonRadius(vPosition.xz);
  if (vCutting > 0.5 && radius > deckRadius) discard;
  // The cut's rim is there only where it has deck behind it.
  vec2 behind = vPosition.xz * min(1.0, (deckRadius - 0.05) / radius);
  if (vCutting < -0.5 && chartedDistance(behind) < 0.0) discard;
}
