import { checksum } from '../../../control/formats/checksum';
import type { Bytes } from '../source';

/** What a zip's directory says of a file's content. Anything else that comes out is an error. */
export interface Promised {
  crc: number;
  size: number;
}

const GZIP_HEADER = new Uint8Array([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0]);
/** Deflate expands a thousandfold at most, so this bounds what a false size can cost. */
const STEP_BYTES = 32_768;

/** The platform's inflater is three times as fast as a script's, and checks a gzip's CRC too. */
export async function inflateChecked(packed: Bytes, promised: Promised): Promise<Bytes> {
  const content = new Uint8Array(promised.size);
  const reader = asGzip(packed, promised).pipeThrough(new DecompressionStream('gzip')).getReader();
  let filled = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (filled + next.value.length > content.length) {
      await reader.cancel();
      throw new Error('Longer than promised');
    }
    content.set(next.value, filled);
    filled += next.value.length;
  }
  return content;
}

function asGzip(packed: Bytes, { crc, size }: Promised): ReadableStream<BufferSource> {
  const trailer = new DataView(new ArrayBuffer(8));
  trailer.setUint32(0, crc, true);
  trailer.setUint32(4, size, true);
  return new ReadableStream({
    start(stream) {
      stream.enqueue(GZIP_HEADER);
      for (let at = 0; at < packed.length; at += STEP_BYTES) {
        stream.enqueue(packed.subarray(at, at + STEP_BYTES));
      }
      stream.enqueue(new Uint8Array(trailer.buffer));
      stream.close();
    },
  });
}

export function copyChecked(stored: Bytes, { crc, size }: Promised): Bytes {
  const content = stored.slice(0, size);
  if (checksum(content) !== crc) throw new Error('Wrong checksum');
  return content;
}
