// One sixth of the platform, facing +z, follows the deck's edge. The tags are platform.ts's.
const float RIM = 1.0;
const float LAMPS = 2.0;
const float BUNTING = 3.0;
const float CORNER = 4.0;
const float BEACON = 5.0;
const float FLAG = 6.0;
const float BELLY = 7.0;
const float TRUSS = 8.0;

const float BUNTING_TOP = -1.45;
const float FLAG_POLE_RADIUS = 18.0;
const float HUB_METRES = 1.5;

vec2 foldTruss(vec2 point) {
  float radius = max(hexagonRadius(point), 0.001);
  float hub = min(holeRadius + HUB_METRES, deckRadius);
  float folded = hub + (radius - hub) * (deckRadius - hub) / (MODELLED_RADIUS - hub);
  return point * min(folded / radius, 1.0);
}

void deform(inout vec3 point, inout vec3 facing, float tag) {
  float lost = MODELLED_RADIUS - deckRadius;
  vec3 placed = (mat4(world0, world1, world2, world3) * vec4(point, 1.0)).xyz;
  float bearing = atan(placed.z, placed.x + 0.001);

  if (tag == LAMPS || tag == BEACON) vKe = lampLight(vKe, bearing);
  if (tag == BUNTING) {
    point.z += 0.25 * min(point.y - BUNTING_TOP, 0.0) * sin(ambientSeconds * 3.0 + bearing * 17.0);
  }
  if (tag == FLAG) {
    float flown = max(length(point.xz) - FLAG_POLE_RADIUS, 0.0);
    float wave = ambientSeconds * 6.0 - flown * 3.5 + bearing * 2.0;
    vec3 sideways = vec3(-sign(point.x) * APOTHEM, 0.35, 0.5);
    point += 0.18 * flown * sin(wave) * sideways;
    facing.y += 0.5 * cos(wave);
  }

  if (tag >= RIM && tag <= BUNTING) point.xz = slideIn(point.xz, lost);
  if (tag >= CORNER && tag <= FLAG) point.xz -= lost * vec2(0.5 * sign(point.x), APOTHEM);
  if (tag == BELLY) point.xz = insideRim(point.xz);
  if (tag == TRUSS) point.xz = foldTruss(point.xz);
}
