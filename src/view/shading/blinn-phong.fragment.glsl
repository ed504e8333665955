uniform vec3 cameraPosition;

varying vec3 vPosition;
varying vec3 vNormal;
varying vec3 vKa;
varying vec4 vKdAndD;
varying vec4 vKsAndNs;
varying vec3 vKe;
varying vec4 vFog;

struct Surface {
  vec3 N;
  vec3 Ka;
  vec3 Kd;
  vec3 Ks;
  vec3 Ke;
  float Ns;
  float d;
};

// HOOKS

vec3 blinnPhong(Surface surface, vec3 V) {
  vec3 N = surface.N;
  vec3 L = sunDirection;
  vec3 H = normalize(L + V);
  float NdotL = max(dot(N, L), 0.0);
  float NdotH = max(dot(N, H), 0.0);
  // A highlight fades in over the first degrees of sunlight, so it never shows on the dark side.
  float sunlit = min(NdotL * 8.0, 1.0);
  float grazing = 1.0 - max(dot(N, V), 0.0);
  grazing *= grazing;

  vec3 ambient = surface.Ka * surface.Kd * ambientLight(N);
  vec3 diffuse = surface.Kd * sunColour * NdotL;
  vec3 specular = surface.Ks * sunColour * pow(NdotH, surface.Ns) * sunlit;
  vec3 sheen = surface.Ks * skyColour * grazing * grazing;
  return ambient + diffuse + specular + sheen + surface.Ke;
}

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
#ifdef FINISH
  colour = finish(colour);
#endif
  gl_FragColor = vec4(toScreen(colour, gl_FragCoord.xy), surface.d);
}
