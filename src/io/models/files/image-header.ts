import { imageMeta } from 'image-meta';
import type { Bytes } from '../source';

const SIGNED_FORMATS = ['png', 'jpg', 'webp', 'gif', 'bmp'] as const;

export interface ImageHeader {
  format: (typeof SIGNED_FORMATS)[number] | 'tga';
  width: number;
  height: number;
}

/** True colour and grey, plain and run-length coded. */
const TGA_KINDS = [2, 3, 10, 11];
const TGA_DEPTHS = [8, 24, 32];

/** An image's size without decoding it, or undefined if it is in no format that the game reads. */
export function readImageHeader(bytes: Bytes): ImageHeader | undefined {
  const header = readTgaHeader(bytes) ?? readSignedHeader(bytes);
  return header && header.width > 0 && header.height > 0 ? header : undefined;
}

function readSignedHeader(bytes: Bytes): ImageHeader | undefined {
  try {
    const { type, width, height } = imageMeta(bytes);
    const format = SIGNED_FORMATS.find((known) => known === type);
    return format && { format, width, height };
  } catch {
    // It is no image, or it ends before its header does.
    return undefined;
  }
}

/** TGA has no signature, only a header that makes sense: here, one that `decodeTga` can follow. */
function readTgaHeader(bytes: Bytes): ImageHeader | undefined {
  const isTga = bytes[1] === 0 && TGA_KINDS.includes(bytes[2]) && TGA_DEPTHS.includes(bytes[16]);
  const u16 = (at: number): number => bytes[at] + 256 * bytes[at + 1];
  return isTga ? { format: 'tga', width: u16(12), height: u16(14) } : undefined;
}
