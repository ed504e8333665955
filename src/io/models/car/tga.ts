import type { ImageHeader } from '../files/image-header';
import type { Bytes } from '../source';
import type { Pixels } from './images';

const FIELD = { commentLength: 0, kind: 2, depth: 16, flags: 17, end: 18 };
const RUN_LENGTH_KIND = 0x08;
const TOP_ROW_FIRST = 0x20;
const REPEATED = 0x80;
const OPAQUE = 255;

/** No browser reads TGA, and 3ds Max and game models use it all the time. Throws if it is cut off. */
export function decodeTga(bytes: Bytes, { width, height }: ImageHeader): Pixels {
  const stride = bytes[FIELD.depth] / 8;
  const hasRuns = (bytes[FIELD.kind] & RUN_LENGTH_KIND) !== 0;
  const isTopFirst = (bytes[FIELD.flags] & TOP_ROW_FIRST) !== 0;
  const data = new Uint8ClampedArray(width * height * 4);
  let from = FIELD.end + bytes[FIELD.commentLength];
  let leftInRun = 0;
  let isRepeated = false;
  for (let row = 0; row < height; row++) {
    let to = (isTopFirst ? row : height - 1 - row) * width * 4;
    for (let column = 0; column < width; column++) {
      if (hasRuns && leftInRun === 0) {
        isRepeated = bytes[from] >= REPEATED;
        leftInRun = (bytes[from++] % REPEATED) + 1;
      }
      if (from + stride > bytes.length) throw new RangeError('The TGA image is cut off.');
      for (let channel = 2; channel >= 0; channel--) data[to++] = bytes[from + (channel % stride)];
      data[to++] = stride === 4 ? bytes[from + 3] : OPAQUE;
      if (--leftInRun === 0 || !isRepeated) from += stride;
    }
  }
  return { width, height, data: withUnusedAlphaOpaque(data) };
}

/** Many programs leave the fourth byte at zero, and a canvas would then lose the colours. */
function withUnusedAlphaOpaque(data: Pixels['data']): Pixels['data'] {
  for (let at = 3; at < data.length; at += 4) if (data[at] > 0) return data;
  for (let at = 3; at < data.length; at += 4) data[at] = OPAQUE;
  return data;
}
