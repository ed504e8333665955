precision highp float;

uniform sampler2D picture;
varying vec2 vPoint;

// Leaning toward the sharper mip level keeps small text readable.
const float SHARPENING = -0.6;

void main() {
  gl_FragColor = texture2D(picture, vPoint + 0.5, SHARPENING);
}
