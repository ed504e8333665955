// For each slot: three rows of its placement; paint and flash; eyes, mouth, ears and dye; and the
// joints of an eye, the lip and an ear. Their fourth numbers are the hat's x, y and z.
uniform vec4 slots[SLOT_COUNT * 8];
// How far hats have grown since they arrived, and the turn of a rotor.
uniform vec4 hats;

vec2 turned(vec2 point, float angle) {
  return cos(angle) * point + sin(angle) * vec2(-point.y, point.x);
}

void deform(inout vec3 point, inout vec3 facing, float tag) {
  float slot = floor((tag + 0.5) / SLOT);
  float coat = step(COAT - 0.5, tag - slot * SLOT);
  float part = tag - slot * SLOT - coat * COAT;
  int at = int(slot) * 8;
  vec4 paint = slots[at + 3];
  vec4 mood = slots[at + 4];
  // Parts that cross the middle belong to neither side, and do not tear.
  float side = clamp(20.0 * point.x, -1.0, 1.0);

  if (part == EYES) {
    vec3 eye = slots[at + 5].xyz * vec3(side, 1.0, 1.0);
    float stare = max(mood.x, 1.0);
    point = eye + (point - eye) * vec3(stare, max(mood.x, 0.2), stare);
    point += (stare - 1.0) * vec3(0.08 * side, 0.06, 0.1);
    vKdAndD.rgb *= smoothstep(0.1, 0.5, mood.x);
    vKe *= smoothstep(0.1, 0.5, mood.x);
  } else if (part == MOUTH) {
    point.y += (point.y - slots[at + 6].y) * 0.9 * mood.y;
    point.z += 0.07 * mood.y;
  } else if (part == EARS) {
    vec2 root = slots[at + 7].xy * vec2(side, 1.0);
    float angle = side * mood.z * (mood.z > 0.0 ? 0.25 : 0.7);
    point.xy = root + turned(point.xy - root, angle);
    facing.xy = turned(facing.xy, angle);
  } else if (part >= HAT) {
    vec3 perch = vec3(slots[at + 5].w, slots[at + 6].w, slots[at + 7].w);
    float spin = part == ROTOR ? hats.y : 0.0;
    point = (point - perch) * hats.x;
    point.xz = turned(point.xz, spin);
    facing.xz = turned(facing.xz, spin);
    point += perch;
  }

  float lightness = dot(vKdAndD.rgb, vec3(0.3, 0.6, 0.1));
  vKdAndD.rgb = mix(vKdAndD.rgb, paint.rgb * (0.55 + lightness) + 0.08 * lightness, coat * mood.w);
  vKe *= 1.0 - coat * mood.w;
  vKdAndD.rgb *= mix(vec3(1.0), paint.rgb, emissiveAndPainted.a);
  vKe += paint.a * vKdAndD.rgb;

  mat4 rows = mat4(slots[at], slots[at + 1], slots[at + 2], vec4(0.0));
  point = (vec4(point, 1.0) * rows).xyz;
  facing = (vec4(facing, 0.0) * rows).xyz;
}
