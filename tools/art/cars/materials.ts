import type { Material } from '../kit/part';

const GLOSS = { specular: '#d8d8d8', shininess: 140 };

/** The finishes of cars and props, by name. */
export const FINISHES: Record<string, Omit<Material, 'name'>> = {
  paint: { diffuse: '#ffc819', ...GLOSS },
  trim: { diffuse: '#fff6e4', ...GLOSS },
  stripe: { diffuse: '#fff6e4', ...GLOSS },
  number: { diffuse: '#ffffff', specular: '#606060', shininess: 70 },
  chrome: { diffuse: '#98a2bc', specular: '#ffffff', shininess: 40 },
  rubber: { diffuse: '#2e2a3a' },
  lining: { diffuse: '#4b4560' },
  grip: { diffuse: '#302c3c', specular: '#707070', shininess: 20 },
  seat: { diffuse: '#a8323a', specular: '#505050', shininess: 14 },
  suit: { diffuse: '#ece6e0' },
  visor: { diffuse: '#171a3c', specular: '#ffffff', shininess: 45 },
  headlight: { diffuse: '#605838', emissive: '#ffe48c', ...GLOSS },
  'tail-light': { diffuse: '#801810', emissive: '#f03820', ...GLOSS },
  dash: { diffuse: '#241a48' },
  dial: { diffuse: '#605848', emissive: '#f0e4c8' },
  ink: { diffuse: '#241a38' },
  smoke: { diffuse: '#c9c2c4', emissive: '#8d8490', opacity: 0.8 },
  iron: { diffuse: '#8a45e8', emissive: '#6a2cd0', ...GLOSS },
  blast: { diffuse: '#ff4d2e', emissive: '#d03010', ...GLOSS },
  charge: { diffuse: '#48c818', emissive: '#48b010', ...GLOSS },
  glow: { diffuse: '#a09880', emissive: '#fff3d0' },
  gold: { diffuse: '#ffbe2e', emissive: '#4a3000', specular: '#fff0c0', shininess: 30 },
  silk: { diffuse: '#f4ecdc', emissive: '#6c6460' },
  bronze: { diffuse: '#dd8446', specular: '#ffe0c0', shininess: 30 },
  velvet: { diffuse: '#3d2f78', specular: '#505050', shininess: 30 },
  dusk: { diffuse: '#51409a', specular: '#505050', shininess: 30 },
  carnival: { diffuse: '#e23a3c', specular: '#808080', shininess: 50 },
};
