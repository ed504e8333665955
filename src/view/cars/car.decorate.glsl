// Lacquer and chrome mirror the bright band of sky above the horizon, which is what reads as gloss.
void decorate(inout Surface surface) {
  float rise = reflect(normalize(vPosition - cameraPosition), surface.N).y;
  float band = smoothstep(0.0, 0.12, rise) * (1.0 - smoothstep(0.12, 0.75, rise));
  surface.Ke += surface.Ks * hazeColour * band * (0.06 + 0.25 * surface.Kd);
}
