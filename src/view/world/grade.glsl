// A ramp of three screen colours. The first one's alpha is the share of its own hue a pixel keeps.
uniform vec4 grade[3];

vec3 finish(vec3 colour) {
  float brightness = dot(colour, vec3(0.3, 0.59, 0.11));
  vec3 lower = mix(grade[0].rgb, grade[1].rgb, min(2.0 * brightness, 1.0));
  vec3 ramp = mix(lower, grade[2].rgb, max(2.0 * brightness - 1.0, 0.0));
  return ramp + grade[0].a * (colour - brightness);
}
