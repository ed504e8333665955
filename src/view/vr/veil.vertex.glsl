precision highp float;

// A ring: x and y give the direction, and z is 0 on the inner rim and 1 on the outer.
attribute vec3 position;
uniform mat4 world;
uniform mat4 viewProjection;
// What the veil leaves clear, in the card's units: to the left, to the right, below, and all round.
uniform vec4 clearing;

varying vec2 vPoint;

void main() {
  vec2 inner = position.xy * clearing.w;
  inner = vec2(clamp(inner.x, -clearing.x, clearing.y), max(inner.y, -clearing.z));
  vPoint = mix(inner, position.xy * 0.7, position.z);
  gl_Position = viewProjection * world * vec4(vPoint, 0.0, 1.0);
}
