// A lamp is white-hot where it faces the eye, and shows its colour toward its outline.
void lightBulb(inout Surface surface) {
  float facing = max(dot(surface.N, normalize(cameraPosition - vPosition)), 0.0);
  float core = facing * facing * facing;
  surface.Ke += core * core * (surface.Ke + 0.3 * dot(surface.Ke, vec3(1.0)));
}
