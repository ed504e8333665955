precision highp float;

attribute vec3 position;
uniform mat4 world;
uniform mat4 viewProjection;

// From -0.5 to 0.5 each way.
varying vec2 vPoint;

void main() {
  vPoint = position.xy;
  gl_Position = viewProjection * world * vec4(position, 1.0);
}
