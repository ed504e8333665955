import type { MaterialData, Rgb } from '../../control/formats/cars/model-data';
import type { TextFile } from './source';

/** Blender names itself on the first line. "Blender3D" is 2.4, which had no colour management. */
export function isFromBlender({ text }: TextFile): boolean {
  return /^\s*#\s*Blender\b/.test(text);
}

/** Blender writes colours in linear light, and a texture takes the place of the base colour. */
export function asBlenderShows(material: MaterialData): MaterialData {
  const diffuse: Rgb = material.maps.diffuse ? [1, 1, 1] : toSrgb(material.diffuse);
  return { ...material, diffuse, emissive: toSrgb(material.emissive) };
}

function toSrgb([red, green, blue]: Rgb): Rgb {
  const encoded = (light: number): number =>
    light <= 0.0031308 ? 12.92 * light : 1 + 1.055 * (light ** (1 / 2.4) - 1);
  return [encoded(red), encoded(green), encoded(blue)];
}
