varying vec4 vPlan;
varying vec2 vCrack;

const vec3 SCORCHED = vec3(0.16, 0.025, 0.02);
const vec3 MOLTEN = vec3(1.6, 0.5, 0.04);
const float SPOKES = 7.0;

// From -1 to 1 and back, in straight lines.
float zigzag(float phase) {
  return 4.0 * abs(fract(phase) - 0.5) - 1.0;
}

// Jagged spokes run out at once, then widen and are joined by a ring, as the glaze turns red.
void crack(inout Surface surface, float progress, float number, float blur) {
  float reach = length(vPlan.zw);
  float turns = atan(vPlan.w, vPlan.z) / 6.2831853 + 0.37 * number;
  float spoke = SPOKES * turns + 0.16 * zigzag(2.0 * turns + 0.3 * number);
  float kink = 0.028 * zigzag(3.2 * reach + 0.43 * mod(floor(spoke), SPOKES));
  float toSpoke = abs((fract(spoke) - 0.5) * 6.2831853 / SPOKES * reach + kink);
  float toRing = abs(reach - 0.3 - 0.04 * zigzag(spoke) - 0.03 * zigzag(3.0 * turns));
  float width = mix(0.008, 0.024, progress) * min(1.0, 9.0 * (0.3 + 2.5 * progress - reach));
  float outside = min(toSpoke - width, toRing - 0.03 * (progress - 0.45));

  float lip = 1.0 - smoothstep(-blur, blur, outside - 0.018);
  float core = 1.0 - smoothstep(-blur, blur, outside);
  surface.Kd = mix(surface.Kd, 2.2 * SCORCHED, 0.3 + 0.62 * progress) * (1.0 - 0.8 * lip);
  surface.Ke += core * MOLTEN * (0.7 + 0.3 * warningPulse());
}

void decorate(inout Surface surface) {
  float blur = length(fwidth(vPlan.zw)) * 0.6;
  lightDeck(surface);
  if (vCrack.x > 0.0 && surface.N.y > -0.5) crack(surface, vCrack.x, vCrack.y, blur);
  if (hexagonRadius(vPlan.xy) > deckRadius + 0.001) discard;
}
