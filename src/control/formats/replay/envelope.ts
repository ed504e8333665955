import { Deflate, Inflate } from 'fflate';
import type { Work } from '../../../model/work';
import { checksum } from '../checksum';
import { Refusal } from '../../words/message';
import { REPLAY_MAGIC } from './replay';

const MAGIC = new TextEncoder().encode(REPLAY_MAGIC);
const VERSION = 2;
/** Where each of the header's 32-bit numbers is. The checksum covers all that follows it. */
const AT = { version: 8, checksum: 12, packedLength: 16, contentLength: 20, packed: 24 };
const MAX_FILE_MEGABYTES = 4;
const MAX_CONTENT_BYTES = 24e6;
/** Deflate expands by 1,032 at most, so one bite overshoots the stated length by 17 MB at most. */
const BITE_BYTES = 16_384;
/** The least that fflate compresses at a time. */
const STEP_BYTES = 8192;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function joined(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

function tooLarge(): Refusal {
  return new Refusal({ key: 'replay.tooLarge', values: { megabytes: MAX_FILE_MEGABYTES } });
}

/** Lets a caller turn a file down before reading it. */
export function checkReplaySize(bytes: number): void {
  if (bytes > MAX_FILE_MEGABYTES * 1e6) throw tooLarge();
}

/** Compresses a replay's content, behind a header that tells each kind of damage apart. */
export function* sealing(content: Uint8Array): Work<Uint8Array<ArrayBuffer>> {
  const parts: Uint8Array[] = [new Uint8Array(AT.packed)];
  const deflater = new Deflate((packed) => parts.push(packed));
  for (let start = 0; start < content.length; start += STEP_BYTES) {
    yield deflater.push(content.subarray(start, start + STEP_BYTES));
  }
  deflater.push(new Uint8Array(), true);
  const file = joined(parts);
  file.set(MAGIC);
  const header = viewOf(file);
  header.setUint32(AT.version, VERSION, true);
  header.setUint32(AT.packedLength, file.length - AT.packed, true);
  header.setUint32(AT.contentLength, content.length, true);
  header.setUint32(AT.checksum, checksum(file.subarray(AT.packedLength)), true);
  return file;
}

/** In bites, so that the work stops as soon as the content outgrows its stated length. */
function inflate(packed: Uint8Array, contentLength: number): Uint8Array {
  const content = new Uint8Array(contentLength);
  let filled = 0;
  const inflater = new Inflate((chunk) => {
    content.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    for (let start = 0; start < packed.length; start += BITE_BYTES) {
      const end = start + BITE_BYTES;
      inflater.push(packed.subarray(start, end), end >= packed.length);
    }
  } catch {
    throw new Refusal({ key: 'replay.altered' });
  }
  if (filled !== contentLength) throw new Refusal({ key: 'replay.altered' });
  return content;
}

/** Of a file that `unseal` has accepted. */
export function versionOf(file: Uint8Array): number {
  return viewOf(file).getUint32(AT.version, true);
}

export function unseal(file: Uint8Array): Uint8Array {
  checkReplaySize(file.length);
  const opening = file.subarray(0, MAGIC.length);
  if (file.length === 0 || opening.some((byte, index) => byte !== MAGIC[index])) {
    throw new Refusal({ key: 'replay.notAReplay' });
  }
  if (file.length < AT.packed) throw new Refusal({ key: 'replay.cutOff' });

  const field = (at: number): number => viewOf(file).getUint32(at, true);
  if (field(AT.version) > VERSION) throw new Refusal({ key: 'replay.newer' });
  const packed = file.subarray(AT.packed);
  if (packed.length < field(AT.packedLength)) throw new Refusal({ key: 'replay.cutOff' });
  if (field(AT.version) === 0 || field(AT.checksum) !== checksum(file.subarray(AT.packedLength))) {
    throw new Refusal({ key: 'replay.altered' });
  }
  if (field(AT.contentLength) > MAX_CONTENT_BYTES) throw tooLarge();
  return inflate(packed, field(AT.contentLength));
}
