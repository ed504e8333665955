uniform sampler2D atlas;
varying vec2 vPlace;
varying float vOpacity;

// Leaning toward the sharper mip level keeps small text readable.
const float SHARPENING = -0.6;

void main() {
  vec4 colour = texture2D(atlas, vPlace, SHARPENING);
  gl_FragColor = vec4(colour.rgb, 1.0) * colour.a * vOpacity;
}
