uniform sampler2D strata;
// The picture's lowest and highest y, and the metres after which it repeats.
uniform vec4 strataSpan;
uniform vec4 bounce;
uniform vec4 airGlow;

const float FLAT = 0.98;
const float TOP_ROW = 0.985;

// The rock is coloured by height, as the baked canyon behind it is.
void decorate(inout Surface surface) {
  float height = (vPosition.y - strataSpan.x) / (strataSpan.y - strataSpan.x);
  float along = (vPosition.x + vPosition.z) / strataSpan.z;
  vec2 place = vec2(along, surface.N.y > FLAT ? TOP_ROW : height);

  // Vertex colours hold baked shadows, which dim the sun but not the sky.
  vec3 sunShare = max(surface.Kd, 0.001);
  surface.Kd = sunShare * pow(texture2D(strata, place).rgb, vec3(GAMMA));
  surface.Ka *= (1.0 + dot(surface.N, bounce.xyz)) / sunShare;
  surface.Ke += airGlow.rgb;
}
