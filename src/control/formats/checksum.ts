const REVERSED_POLYNOMIAL = 0xedb88320;

/** CRC-32, as in zip and PNG. It catches accidents and casual edits, not forgery. */
export function checksum(data: Uint8Array | string): number {
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  let remainder = ~0;
  for (let index = 0; index < bytes.length; index++) {
    remainder ^= bytes[index];
    for (let bit = 0; bit < 8; bit++) {
      remainder = (remainder >>> 1) ^ (REVERSED_POLYNOMIAL & -(remainder & 1));
    }
  }
  return ~remainder >>> 0;
}
