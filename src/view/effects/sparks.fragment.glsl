varying vec2 vCorner;
varying vec2 vSpark;
varying vec4 vTint;
#define progress vSpark.y

const vec3 WHITE_HOT = vec3(1.0, 0.98, 0.86);

// Where alpha is less than the cover, a spark adds light as well as hiding what is behind it.
vec4 streak() {
  float cover = 1.0 - smoothstep(0.5, 1.0, length(vCorner));
  float heat = (1.0 - progress) * (0.5 + 0.5 * vCorner.y);
  return vec4(mix(vTint.rgb, WHITE_HOT, heat), 0.8) * cover;
}

// A comic-book bang that burns out from the middle.
vec4 star() {
  float angle = atan(vCorner.y, vCorner.x);
  float spike = abs(2.0 * fract(angle * 8.0 / 6.2831853) - 1.0);
  float reach = length(vCorner) * (1.15 + 0.15 * sin(3.0 * angle) + 1.1 * spike);
  float hollow = 1.6 * progress - 0.65;
  float cover = (1.0 - smoothstep(0.94, 1.0, reach)) * smoothstep(hollow, hollow + 0.06, reach);
  return vec4(mix(WHITE_HOT, vTint.rgb, smoothstep(0.62, 0.7, reach)), 1.0) * cover;
}

vec4 flame() {
  float glow = 1.0 - smoothstep(0.3, 1.0, length(vCorner));
  float left = 1.0 - progress;
  return vec4(mix(vTint.rgb, WHITE_HOT, glow * left * left), 0.65) * glow * min(2.0 * left, 1.0);
}

void main() {
  float kind = floor(vSpark.x + 0.5);
  vec4 colour = vec4(vTint.rgb, 1.0);
  if (kind == STREAK) colour = streak();
  else if (kind == STAR) colour = star();
  else if (kind == FLAME) colour = flame();
  gl_FragColor = colour * vTint.a;
}
