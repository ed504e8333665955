// The layout that lighting.ts fills. Colours are linear.
uniform vec4 lighting[6];
#define sunDirection lighting[0].xyz
#define sunColour lighting[1].rgb
#define skyColour lighting[2].rgb
#define groundColour lighting[3].rgb
#define hazeColour lighting[4].rgb
#define mistColour lighting[5].rgb
#define mistThickness lighting[2].a
#define clearMetres lighting[3].a
#define hazePerMetre lighting[4].a
#define mistDepthMetres lighting[5].a

const float GAMMA = 2.2;

// Light from the whole sky above, and bounced off the canyon below.
vec3 ambientLight(vec3 direction) {
  return mix(groundColour, skyColour, 0.5 + 0.5 * direction.y);
}

// The air between the eye and a point: its colour, and in alpha how much of the point it hides.
// It turns from haze to mist with depth below the deck.
vec4 fogBetween(vec3 eye, vec3 point) {
  float depth = clamp(-point.y / mistDepthMetres, 0.0, 1.0);
  float haze = max(distance(eye, point) - clearMetres, 0.0) * hazePerMetre;
  float hidden = 1.0 - exp(-haze - (haze + mistThickness) * depth * depth);
  return vec4(mix(hazeColour, mistColour, depth), hidden);
}

// Half a step of the screen's colour either way, against banding.
float dither(vec2 pixel) {
  return (fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5) / 255.0;
}

vec3 toScreen(vec3 linear, vec2 pixel) {
  return pow(max(linear, 0.0), vec3(1.0 / GAMMA)) + dither(pixel);
}
