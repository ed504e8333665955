uniform samplerCube cubeMap;

varying vec3 vDirection;

void main() {
  vec3 colour = textureCube(cubeMap, vDirection).rgb;
  gl_FragColor = vec4(colour + dither(gl_FragCoord.xy), 1.0);
}
