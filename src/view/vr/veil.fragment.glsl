precision highp float;

// Darkness all over, the vignette's strength, and the card's width over its distance.
uniform vec4 shade;
// Warnings from 0 to 1: behind on the left, behind on the right, and the edge.
uniform vec4 glow;
varying vec2 vPoint;

const vec3 NIGHT = vec3(0.07, 0.035, 0.12);
const vec3 ALARM = vec3(1.0, 0.25, 0.15);

void main() {
  vec2 tangent = vPoint * shade.z;
  float opening = mix(1.35, 0.5, shade.y);
  float vignette = smoothstep(opening, opening + 0.35, length(tangent)) * min(1.0, 5.0 * shade.y);
  float dark = max(shade.x, vignette);

  vec3 outward = smoothstep(0.6, 1.0, vec3(-tangent.x, tangent.x, -tangent.y));
  float alarm = 0.6 * min(1.0, dot(outward, glow.xyz));
  gl_FragColor = mix(vec4(NIGHT, 1.0) * dark, vec4(ALARM, 1.0), alarm);
}
