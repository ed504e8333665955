import type { Bytes } from '../source';
import { headOf } from './formats';

export interface ImageHeader {
  format: 'png' | 'jpg' | 'webp' | 'gif' | 'bmp' | 'tga';
  width: number;
  height: number;
}

const JPEG_MARKER = 0xff;
const JPEG_FRAME_MARKERS = [0xc0, 0xc1, 0xc2];
/** True colour and grey, plain and run-length coded. */
const TGA_KINDS = [2, 3, 10, 11];
const TGA_DEPTHS = [8, 24, 32];

/** An image's size without decoding it, or undefined if it is in no format that the game reads. */
export function readImageHeader(bytes: Bytes): ImageHeader | undefined {
  try {
    const header = readFields(
      headOf(bytes),
      new DataView(bytes.buffer, bytes.byteOffset, bytes.length),
    );
    return header && header.width > 0 && header.height > 0 ? header : undefined;
  } catch {
    // The file ends before its header does.
    return undefined;
  }
}

function readFields(head: string, view: DataView): ImageHeader | undefined {
  const u16 = (at: number): number => view.getUint16(at, true);
  if (head.startsWith('\x89PNG')) {
    return { format: 'png', width: view.getUint32(16), height: view.getUint32(20) };
  }
  if (head.startsWith('\xff\xd8')) return readJpeg(view);
  if (head.startsWith('WEBP', 8)) return readWebp(head, view);
  if (head.startsWith('GIF8')) return { format: 'gif', width: u16(6), height: u16(8) };
  if (head.startsWith('BM')) {
    const height = Math.abs(view.getInt32(22, true));
    return { format: 'bmp', width: view.getInt32(18, true), height };
  }
  // TGA has no signature, only a header that makes sense.
  const isTga =
    view.getUint8(1) === 0 &&
    TGA_KINDS.includes(view.getUint8(2)) &&
    TGA_DEPTHS.includes(view.getUint8(16));
  return isTga ? { format: 'tga', width: u16(12), height: u16(14) } : undefined;
}

function readJpeg(view: DataView): ImageHeader {
  let at = 2;
  for (;;) {
    const marker = view.getUint8(at + 1);
    if (view.getUint8(at) !== JPEG_MARKER || marker === JPEG_MARKER) at++;
    else if (!JPEG_FRAME_MARKERS.includes(marker)) at += 2 + view.getUint16(at + 2);
    else return { format: 'jpg', width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
  }
}

function readWebp(head: string, view: DataView): ImageHeader {
  const bits = (at: number, skip: number, count: number): number =>
    (view.getUint32(at, true) >>> skip) & ((1 << count) - 1);
  const format = 'webp';
  if (head.startsWith('VP8X', 12)) {
    return { format, width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
  }
  if (head.startsWith('VP8L', 12)) {
    return { format, width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  }
  return { format, width: bits(26, 0, 14), height: bits(26, 16, 14) };
}
