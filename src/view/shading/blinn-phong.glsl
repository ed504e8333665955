// A point of a surface: its unit normal and its MTL terms, with colours in linear light.
struct Surface {
  vec3 N;
  vec3 Ka;
  vec3 Kd;
  vec3 Ks;
  vec3 Ke;
  float Ns;
  float d;
};

// The light that leaves a surface along V, the unit vector toward the eye.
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
