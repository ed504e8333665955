// The six MTL maps. Each has a placement: its scale in xy and its offset in zw.
varying vec2 vUv;

vec4 readMap(sampler2D map, vec4 placement) {
  return texture2D(map, vUv * placement.xy + placement.zw);
}

vec3 readColour(sampler2D map, vec4 placement) {
  return pow(readMap(map, placement).rgb, vec3(GAMMA));
}

#ifdef AMBIENT_MAP
uniform sampler2D ambientMap;
uniform vec4 ambientPlacement;
#endif
#ifdef DIFFUSE_MAP
uniform sampler2D diffuseMap;
uniform vec4 diffusePlacement;
#endif
#ifdef SPECULAR_MAP
uniform sampler2D specularMap;
uniform vec4 specularPlacement;
#endif
#ifdef SHININESS_MAP
uniform sampler2D shininessMap;
uniform vec4 shininessPlacement;
#endif
#ifdef OPACITY_MAP
uniform sampler2D opacityMap;
uniform vec4 opacityPlacement;
#endif

#ifdef BUMP_MAP
uniform sampler2D bumpMap;
uniform vec4 bumpPlacement;
uniform vec4 bumpTexelAndStrength;

// From black to white, a height map rises by this many of its own texels.
const float BUMP_HEIGHT_TEXELS = 4.0;

float heightAt(vec2 texels) {
  return readMap(bumpMap, bumpPlacement + vec4(0.0, 0.0, texels * bumpTexelAndStrength.xy)).r;
}

// How far the normal leans along u and v. Exporters put both height maps and normal maps under
// `bump`; only a height map is grey.
vec2 bumpLean() {
  vec3 texel = readMap(bumpMap, bumpPlacement).rgb;
  vec2 rise = vec2(heightAt(vec2(1.0, 0.0)), heightAt(vec2(0.0, 1.0))) - texel.r;
  vec3 mapped = texel * 2.0 - 1.0;
  bool grey = abs(texel.b - texel.r) + abs(texel.b - texel.g) < 0.1;
  return grey ? -rise * BUMP_HEIGHT_TEXELS : mapped.xy / max(mapped.z, 0.1);
}

// OBJ files carry no tangents, so they come from how position and uv change across the screen.
vec3 bumped(vec3 N) {
  vec2 uvAcross = dFdx(vUv) * bumpPlacement.xy;
  vec2 uvUp = dFdy(vUv) * bumpPlacement.xy;
  float side = sign(uvAcross.x * uvUp.y - uvAcross.y * uvUp.x);
  vec3 T = side * (dFdx(vPosition) * uvUp.y - dFdy(vPosition) * uvAcross.y);
  vec3 B = side * (dFdy(vPosition) * uvAcross.x - dFdx(vPosition) * uvUp.x);
  vec2 lean = bumpLean() * bumpTexelAndStrength.z;
  return side == 0.0 ? N : normalize(N + lean.x * normalize(T) + lean.y * normalize(B));
}
#endif

void applyMaps(inout Surface surface) {
#ifdef AMBIENT_MAP
  surface.Ka *= readColour(ambientMap, ambientPlacement);
#endif
#ifdef DIFFUSE_MAP
  surface.Kd *= readColour(diffuseMap, diffusePlacement);
#endif
#ifdef SPECULAR_MAP
  surface.Ks *= readColour(specularMap, specularPlacement);
#endif
#ifdef SHININESS_MAP
  surface.Ns = max(surface.Ns * readMap(shininessMap, shininessPlacement).r, 1.0);
#endif
#ifdef BUMP_MAP
  surface.N = bumped(surface.N);
#endif
#ifdef OPACITY_MAP
  vec4 cover = readMap(opacityMap, opacityPlacement);
  surface.d *= cover.a;
#ifndef OPACITY_IN_ALPHA
  surface.d *= cover.r;
#endif
  if (surface.d < 0.02) discard;
#endif
}
