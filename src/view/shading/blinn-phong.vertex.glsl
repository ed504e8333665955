attribute vec3 position;
attribute vec3 normal;
// The MTL constants travel with each vertex, so that many materials share one draw call.
attribute vec4 ambientAndTag;
attribute vec4 diffuseAndOpacity;
attribute vec4 specularAndShininess;
attribute vec4 emissiveAndPainted;

#ifdef INSTANCES
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
attribute vec4 paintAndFlash;
#endif

#ifdef TEXTURED
attribute vec2 uv;
varying vec2 vUv;
#endif

uniform mat4 world;
uniform mat4 viewProjection;
uniform vec3 cameraPosition;

varying vec3 vPosition;
varying vec3 vNormal;
varying vec3 vKa;
varying vec4 vKdAndD;
varying vec4 vKsAndNs;
varying vec3 vKe;
varying vec4 vFog;

// HOOKS

void main() {
  mat4 placement = world;
  vKa = ambientAndTag.rgb;
  vKdAndD = diffuseAndOpacity;
  vKsAndNs = specularAndShininess;
  vKe = emissiveAndPainted.rgb;

#ifdef INSTANCES
  placement = world * mat4(world0, world1, world2, world3);
  vKdAndD.rgb *= mix(vec3(1.0), paintAndFlash.rgb, emissiveAndPainted.a);
  vKe += paintAndFlash.a * mix(vKdAndD.rgb, vec3(1.0), 0.03);
#endif

#ifdef TEXTURED
  vUv = uv;
#endif

  vec3 point = position;
  vec3 facing = normal;
#ifdef DEFORM
  deform(point, facing, ambientAndTag.a);
#endif

  // Dividing by the squared scale keeps normals square to a squashed surface.
  mat3 axes = mat3(placement[0].xyz, placement[1].xyz, placement[2].xyz);
  vec3 squaredScale = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
  vNormal = normalize(axes * (facing / squaredScale));
  vPosition = (placement * vec4(point, 1.0)).xyz;
  vFog = fogBetween(cameraPosition, vPosition);
  gl_Position = viewProjection * vec4(vPosition, 1.0);
}
