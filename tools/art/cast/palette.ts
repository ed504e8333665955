import { FINISHES } from '../cars/materials';
import type { Material } from '../kit/part';

const MATT = { specular: '#202020', shininess: 12 };
const GLOSS = { specular: '#b0b0b0', shininess: 90 };

/** What heads and hats are made of. In a team, the game dyes each `coat-…` in the team's colour. */
export const CAST_FINISHES: Record<string, Omit<Material, 'name'>> = {
  paint: FINISHES.paint,
  trim: FINISHES.trim,
  visor: FINISHES.visor,
  gold: FINISHES.gold,
  white: { diffuse: '#ffffff', emissive: '#606060', ...MATT },
  pupil: { diffuse: '#1c1430', ...GLOSS },
  dark: { diffuse: '#35263c', ...MATT },
  gape: { diffuse: '#5c1030' },
  pink: { diffuse: '#ff8fae', ...MATT },
  cream: { diffuse: '#fff0d2', ...MATT },
  tan: { diffuse: '#dca068', ...MATT },
  steel: { diffuse: '#c4cce0', ...GLOSS },
  red: { diffuse: '#f0303c', ...GLOSS },
  yellow: { diffuse: '#ffd21f', emissive: '#403000', ...MATT },
  orange: { diffuse: '#ff8a1c', ...MATT },
  green: { diffuse: '#28c05c', ...MATT },
  blue: { diffuse: '#2478ff', ...MATT },
  navy: { diffuse: '#2c2c9c', ...MATT },
  magenta: { diffuse: '#f03cb4', ...MATT },
  rust: { diffuse: '#d8602c', ...MATT },
  'coat-tin': { diffuse: '#d4d0d4', ...GLOSS },
  'coat-hide': { diffuse: '#a8603a', ...MATT },
  'coat-wool': { diffuse: '#5e2e26', ...MATT },
  'coat-down': { diffuse: '#58a8ff', ...MATT },
  'coat-pelt': { diffuse: '#f0a040', ...MATT },
  'coat-roan': { diffuse: '#f6e6cc', ...MATT },
  'coat-lime': { diffuse: '#7ee048', ...GLOSS },
  'coat-ash': { diffuse: '#9c8cb4', ...MATT },
  'coat-haze': { diffuse: '#2cb4f4', emissive: '#105868', ...GLOSS },
  'coat-bald': { diffuse: '#f0584c', ...MATT },
  'coat-scale': { diffuse: '#b884ff', ...GLOSS },
  'coat-rind': { diffuse: '#54c858', ...MATT },
  'coat-rib': { diffuse: '#2c9448', ...MATT },
};
