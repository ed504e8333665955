// Fading toward the outline rounds a puff's few faces, and fading near the deck hides the cut.
void decorate(inout Surface surface) {
  float headOn = dot(surface.N, normalize(cameraPosition - vPosition));
  surface.d *= smoothstep(0.35, 0.7, headOn) * smoothstep(0.0, 0.15, abs(vPosition.y));
}
