const float FAINTEST = 0.04;

void deform(inout vec3 point, inout vec3 facing, float tag) {
  float left = 1.0 - progress;
  // It billows at once, then swells slowly as it thins.
  float radius = size * (0.25 + 0.5 * (1.0 - exp(-12.0 * ageSeconds)) + 0.25 * progress);
  vec3 centre = flight(max(ageSeconds, 0.0), -extra);

  float angle = 6.3 * quirk() + 1.5 * progress;
  mat2 roll = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  point.xy *= roll;
  facing.xy *= roll;

  // It thins near the eye, so that a driver is never blinded.
  float clearOfEye = smoothstep(1.0, 4.5, distance(cameraPosition, centre));
  float opacity = tint.a * smoothstep(0.0, 0.8, left) * clearOfEye;
  // The faintest puffs are the largest, and would cost the most pixels.
  point = centre + point * (alive && opacity > FAINTEST ? radius : 0.0);
  vKdAndD *= vec4(tint.rgb, opacity);
  vKe *= tint.rgb;
}
