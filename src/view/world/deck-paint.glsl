const vec3 WARNING_DARK = vec3(0.2, 0.004, 0.008);
const vec3 WARNING_BRIGHT = vec3(0.9, 0.05, 0.02);
const vec3 SAFE_LINE = vec3(1.0, 0.85, 0.6);
const float SAFE_LINE_METRES = 0.14;
const float WARNING_BAR_METRES = 1.4;

// Deck that is about to go is barred in red, up to a bright line.
void warn(inout Surface surface) {
  float beyond = hexagonRadius(vPosition.xz) - safeRadius;
  float blur = fwidth(beyond);
  float doomed = smoothstep(-blur, blur, beyond);
  float line = doomed * (1.0 - smoothstep(-blur, blur, beyond - SAFE_LINE_METRES));

  float across = (vPosition.x + vPosition.z) / WARNING_BAR_METRES;
  float softness = 2.0 * fwidth(across);
  float bar = smoothstep(-softness, softness, abs(fract(across) - 0.5) * 2.0 - 0.5);
  vec3 red = mix(WARNING_DARK, WARNING_BRIGHT, 0.3 + 0.7 * bar);

  surface.Kd = mix(surface.Kd, 0.5 * red, 0.85 * doomed);
  surface.Ke = mix(surface.Ke, red * (0.1 + 0.5 * warningPulse()), doomed) + line * SAFE_LINE;
}

void lightDeck(inout Surface surface) {
  float brightest = max(surface.Kd.r, max(surface.Kd.g, surface.Kd.b));
  surface.Ke += neon * surface.Kd * smoothstep(0.4, 0.9, brightest);
  if (safeRadius < deckRadius) warn(surface);
}
