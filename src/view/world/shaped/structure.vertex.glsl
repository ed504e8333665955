// A tag is one of deck.ts's kinds times 100, plus a cut's side or the radius that a post stands at.
const float LAMPS = 1.0;
const float BUNTING = 2.0;
const float CUT = 3.0;
const float POST = 4.0;
const float FLAG = 5.0;

// x is the arena's full radius.
uniform vec4 plan;

// 1 where closing in cuts it off, -1 where it is the cut's own rim, and 0 where it is left whole.
varying float vCutting;

const float BUNTING_TOP = -1.45;
// A post has sunk out of sight once the edge is this far past it.
const float TOPPLE_METRES = 1.5;

vec2 turned(vec2 point, float angle) {
  return cos(angle) * point + sin(angle) * vec2(-point.y, point.x);
}

void deform(inout vec3 point, inout vec3 facing, float tag) {
  float kind = floor((tag + 0.01) / 100.0);
  float number = tag - 100.0 * kind;
  float lost = plan.x - deckRadius;
  float bearing = atan(point.z, point.x + 0.001);
  vCutting = lost > 0.0 ? 1.0 : 0.0;

  if (kind == LAMPS) vKe = lampLight(vKe, bearing);
  if (kind == BUNTING) {
    float swing = sin(ambientSeconds * 3.0 + bearing * 17.0);
    point.xz += 0.2 * min(point.y - BUNTING_TOP, 0.0) * swing;
  }
  if (kind == CUT) {
    float angle = number * 1.0471976;
    point.xz = turned(slideIn(turned(point.xz, -angle), lost), angle);
    if (lost <= 0.0) point = vec3(0.0);
    vCutting = -1.0;
  }
  if (kind == FLAG) point.y += 0.08 * sin(ambientSeconds * 5.0 + 2.5 * (point.x + point.z));
  if (kind >= POST) {
    float past = max(number - deckRadius, 0.0);
    point.y -= 14.0 * past;
    if (past > TOPPLE_METRES) point = vec3(0.0);
    vCutting = 0.0;
  }
}
