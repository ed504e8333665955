import type { Material } from '../kit/part';

/** The colours of one arena's platform. */
export interface Livery {
  fascia: string;
  trim: string;
  steel: string;
  stripes: [string, string];
  lamp: string;
  bunting: string[];
}

const CREAM = '#fff0d2';

export const LIVERIES: Record<string, Livery> = {
  canyon: {
    fascia: '#e03a34',
    trim: CREAM,
    steel: '#2f7f92',
    stripes: ['#ffc629', '#2c2740'],
    lamp: '#ffd060',
    bunting: ['#ffc629', '#1fb8b0', CREAM, '#ff6b4a'],
  },
  ice: {
    fascia: '#2c62c8',
    trim: '#f4fbff',
    steel: '#5a78b4',
    stripes: ['#f7fcff', '#f0483e'],
    lamp: '#90e4ff',
    bunting: ['#f0483e', '#f7fcff'],
  },
  pinball: {
    fascia: '#d4268f',
    trim: '#8f86e0',
    steel: '#4a3c96',
    stripes: ['#ffd83a', '#221a48'],
    lamp: '#50e8ff',
    bunting: ['#ff4fb8', '#52f0ff', '#ffd83a'],
  },
  hole: {
    fascia: '#28566a',
    trim: '#f0c070',
    steel: '#d8502c',
    stripes: ['#ffb020', '#2a2030'],
    lamp: '#ffb050',
    bunting: ['#ffb020', '#e8482c', CREAM],
  },
  sweeper: {
    fascia: '#f0a81e',
    trim: CREAM,
    steel: '#c8443a',
    stripes: [CREAM, '#d8342e'],
    lamp: '#ffe080',
    bunting: ['#d8342e', CREAM, '#2f8fd8'],
  },
};

export function matte(name: string, diffuse: string): Material {
  return { name, diffuse };
}

/** Light comes through cloth, so its shaded side keeps its colour. */
export function cloth(name: string, colour: string): Material {
  const dimmed = (share: number): string =>
    colour.replace(/\w\w/g, (channel) =>
      Math.round(parseInt(channel, 16) * share)
        .toString(16)
        .padStart(2, '0'),
    );
  return { name, diffuse: dimmed(0.9), emissive: dimmed(0.56) };
}

export function enamel(name: string, diffuse: string): Material {
  return { name, diffuse, specular: '#909090', shininess: 50 };
}

export function glowing(name: string, emissive: string): Material {
  return { name, diffuse: '#302828', specular: '#909090', shininess: 60, emissive };
}
