import type { Material } from '../kit/part';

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

export const ICE: Material = { ...enamel('icicle', '#d4f2ff'), emissive: '#30506a' };
