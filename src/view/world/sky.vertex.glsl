attribute vec3 position;

uniform mat4 viewProjection;
// Where the cube map was baked from.
uniform vec4 skyEye;

varying vec3 vDirection;

void main() {
  vDirection = position - skyEye.xyz;
  gl_Position = viewProjection * vec4(position, 1.0);
}
