import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import sharp, { type Sharp } from 'sharp';
import type { Vec3 } from '../kit/part';

const GAMMA = 2.2;
const SMALL = { width: 640, quality: 35 };
/** Spends its bytes on gradients, where blocks would show first. */
const SMOOTH_WEBP = {
  preset: 'photo',
  smartDeblock: true,
  smartSubsample: true,
  effort: 6,
} as const;

/** Linear light as the screen's values, from 0 to 1. */
export function toScreen([red, green, blue]: Vec3): Vec3 {
  return [red ** (1 / GAMMA), green ** (1 / GAMMA), blue ** (1 / GAMMA)];
}

/** Writes a WebP of `colourAt`, whose u and v run from 0 to 1 from the top left. */
export async function writePixels(
  path: string,
  { width, height, quality }: { width: number; height: number; quality: number },
  colourAt: (u: number, v: number) => Vec3,
): Promise<void> {
  const pixels = new Uint8ClampedArray(width * height * 3);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const colour = colourAt(
      ((pixel % width) + 0.5) / width,
      (Math.floor(pixel / width) + 0.5) / height,
    );
    for (let channel = 0; channel < 3; channel++) {
      pixels[pixel * 3 + channel] = colour[channel] * 255;
    }
  }
  await writeWebp(path, sharp(pixels, { raw: { width, height, channels: 3 } }), quality);
}

export async function writeSvg(path: string, svg: string, quality: number): Promise<void> {
  await writeWebp(path, sharp(Buffer.from(svg)).removeAlpha(), quality);
}

/** Shrinks `NAME.webp` to `NAME-small.webp`, which the game's first load takes in its place. */
export async function writeSmallVersion(path: string): Promise<void> {
  await writeWebp(
    path.replace(/\.webp$/, '-small$&'),
    sharp(path).resize(SMALL.width),
    SMALL.quality,
  );
}

export async function writeWebp(path: string, image: Sharp, quality: number): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  const { size } = await image.webp({ ...SMOOTH_WEBP, quality }).toFile(path);
  console.log(`${path}: ${(size / 1000).toFixed(1)} KB`);
}
