import { readImageHeader } from '../files/image-header';
import type { Bytes } from '../source';
import type { ImageCodec, Pixels } from './images';
import { decodeTga } from './tga';

/** The browser's own codecs, as a worker can reach them. */
export const browserImages: ImageCodec = {
  async decode(bytes, longestSide) {
    const bitmap = await toBitmap(bytes).catch(() => undefined);
    if (!bitmap) return undefined;
    const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
    const [width, height] = [bitmap.width, bitmap.height].map((side) =>
      Math.max(1, Math.round(side * scale)),
    );
    const context = createContext(width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    return context.getImageData(0, 0, width, height);
  },

  async encodePng(pixels) {
    const context = createContext(pixels.width, pixels.height);
    context.putImageData(toImageData(pixels), 0, 0);
    const png = await context.canvas.convertToBlob({ type: 'image/png' });
    return new Uint8Array(await png.arrayBuffer());
  },
};

async function toBitmap(bytes: Bytes): Promise<ImageBitmap> {
  const header = readImageHeader(bytes);
  const isTga = header?.format === 'tga';
  return createImageBitmap(isTga ? toImageData(decodeTga(bytes, header)) : new Blob([bytes]));
}

function toImageData({ data, width, height }: Pixels): ImageData {
  return new ImageData(data, width, height);
}

function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot draw in a worker.');
  return context;
}
