const vec3 FILL_LIGHT = vec3(0.46, 0.42, 0.36);

// A toy photographer's lights, on top of the sun: without them, yellow turns brown in violet shade.
void decorate(inout Surface surface) {
  vec3 V = normalize(cameraPosition - vPosition);
  float headOn = max(dot(surface.N, V), 0.0);
  float shade = 1.0 - smoothstep(0.0, 0.6, dot(surface.N, sunDirection));
  surface.Ke += surface.Kd * FILL_LIGHT * shade * (0.2 + 0.8 * headOn);

  // Lacquer and chrome mirror a band of sky, and a lamp over the viewer's shoulder.
  vec3 mirrored = reflect(-V, surface.N);
  float band = smoothstep(0.02, 0.08, mirrored.y) * (1.0 - smoothstep(0.08, 0.7, mirrored.y));
  vec3 toLamp = normalize(V + vec3(-0.6 * V.z, 0.9, 0.6 * V.x));
  float glint = smoothstep(0.955, 0.98, dot(mirrored, toLamp));
  surface.Ke += surface.Ks * (hazeColour * band * (0.04 + 0.3 * surface.Kd) + 0.75 * glint);
}
