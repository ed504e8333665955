import type { Material } from '../kit/part';

const GLOSS = { specular: '#d8d8d8', shininess: 70 };

/** The finishes of cars and props, by name. */
export const FINISHES: Record<string, Omit<Material, 'name'>> = {
  paint: { diffuse: '#ffc819', ...GLOSS },
  trim: { diffuse: '#fff6e4', ...GLOSS },
  stripe: { diffuse: '#fff6e4', ...GLOSS },
  number: { diffuse: '#ffffff', specular: '#606060', shininess: 70 },
  chrome: { diffuse: '#b4bccf', specular: '#ffffff', shininess: 24 },
  rubber: { diffuse: '#34303e' },
  lining: { diffuse: '#4b4560' },
  grip: { diffuse: '#302c3c', specular: '#707070', shininess: 20 },
  seat: { diffuse: '#7d3330', specular: '#505050', shininess: 14 },
  suit: { diffuse: '#ece6e0' },
  visor: { diffuse: '#171a3c', specular: '#ffffff', shininess: 45 },
  headlight: { diffuse: '#807860', emissive: '#fff0b8', ...GLOSS },
  'tail-light': { diffuse: '#801810', emissive: '#f03820', ...GLOSS },
  smoke: { diffuse: '#c9c2c4', emissive: '#8d8490', opacity: 0.8 },
  iron: { diffuse: '#8a45e8', emissive: '#43207a', ...GLOSS },
  blast: { diffuse: '#ff4d2e', emissive: '#8a2410', ...GLOSS },
  charge: { diffuse: '#8dff3a', emissive: '#4f9a18', ...GLOSS },
  glow: { diffuse: '#a09880', emissive: '#fff3d0' },
  gold: { diffuse: '#ffbe2e', emissive: '#4a3000', specular: '#fff0c0', shininess: 30 },
  bronze: { diffuse: '#dd8446', specular: '#ffe0c0', shininess: 30 },
  velvet: { diffuse: '#3d2f78', specular: '#505050', shininess: 30 },
  dusk: { diffuse: '#51409a', specular: '#505050', shininess: 30 },
  carnival: { diffuse: '#e23a3c', specular: '#808080', shininess: 50 },
};
