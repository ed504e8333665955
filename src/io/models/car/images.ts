import type { Bytes } from '../source';

/** Red, green, blue and alpha, from the top row down. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

export interface ImageCodec {
  /** Scaled down to fit `longestSide`. Undefined if the image is damaged. */
  decode(bytes: Bytes, longestSide: number): Promise<Pixels | undefined>;
  encodePng(pixels: Pixels): Promise<Bytes>;
}
