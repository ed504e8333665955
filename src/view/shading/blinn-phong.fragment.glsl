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
  vec3 V = normalize(cameraPosition - vPosition);
  Surface surface =
    Surface(normalize(vNormal), vKa, vKdAndD.rgb, vKsAndNs.rgb, vKe, vKsAndNs.a, vKdAndD.a);

#ifdef TWO_SIDED
  // The true face decides, since a stranger's model may have any winding.
  vec3 face = cross(dFdx(vPosition), dFdy(vPosition));
  if (dot(face, V) * dot(face, surface.N) < 0.0) surface.N = -surface.N;
#endif
#ifdef TEXTURED
  applyMaps(surface);
#endif
#ifdef DECORATE
  decorate(surface);
#endif

  vec3 colour = mix(blinnPhong(surface, V), vFog.rgb, vFog.a);
  gl_FragColor = vec4(toScreen(colour, gl_FragCoord.xy), surface.d);
}
