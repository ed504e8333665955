import crc32 from 'crc-32';

/** CRC-32, as in zip and PNG. It catches accidents and casual edits, not forgery. */
export function checksum(data: Uint8Array | string): number {
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  // The library's result is signed; files and links hold it unsigned.
  return crc32.buf(bytes) >>> 0;
}
