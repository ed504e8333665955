import { MODEL_LIMITS } from '../../../control/formats/cars/limits';
import { Refusal } from '../../../control/words/message';
import { pastLimit } from '../obj/survey';
import type { Bytes } from '../source';
import { decodeZipName } from './encodings';
import type { GivenFile } from './given-file';
import { copyChecked, inflateChecked, type Promised } from './inflate';

// fflate's own unzip checks no CRC, overlooks encryption, and silently cuts off a file that is
// longer than its stated size. So the directory is read here, and the platform inflates.

interface Entry extends Promised {
  path: string;
  isEncrypted: boolean;
  method: number;
  packedSize: number;
  headerAt: number;
}

const SIGNATURE = { end: 0x06054b50, zip64Locator: 0x07064b50, entry: 0x02014b50 };
const LENGTH = { end: 22, zip64Locator: 20, entry: 46, localHeader: 30, longestComment: 0xffff };
const METHOD = { stored: 0, deflated: 8 };
const IN_ZIP64_FIELD = 0xffffffff;
const ZIP64_FIELD = 1;

/** A zip's files, each unpacked only when it is read. */
export function listZip(zip: Bytes, file: string): GivenFile[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const refuse = (error: unknown): never => {
    if (error instanceof Refusal) throw error;
    throw new Refusal({ key: 'modelZipDamaged', values: { file } });
  };
  try {
    return readDirectory(zip, view, file)
      .filter(({ path }) => !path.endsWith('/'))
      .map((entry) => ({
        path: entry.path,
        size: () => entry.size,
        read: () => unpack(zip, view, entry, file).catch(refuse),
      }));
  } catch (error) {
    return refuse(error);
  }
}

function readDirectory(zip: Bytes, view: DataView, file: string): Entry[] {
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  let end = zip.length - LENGTH.end;
  while (u32(end) !== SIGNATURE.end) {
    if (zip.length - --end > LENGTH.end + LENGTH.longestComment) throw new Error('No directory');
  }
  const locator = end - LENGTH.zip64Locator;
  const end64 = locator >= 0 && u32(locator) === SIGNATURE.zip64Locator && u64(locator + 8);
  const count = end64 ? u64(end64 + 32) : u16(end + 10);
  if (count > MODEL_LIMITS.files) throw pastLimit('modelTooManyFiles', file, MODEL_LIMITS.files);

  let next = end64 ? u64(end64 + 48) : u32(end + 16);
  return Array.from({ length: count }, () => {
    const at = next;
    if (u32(at) !== SIGNATURE.entry) throw new Error('No entry');
    const nameEnd = at + LENGTH.entry + u16(at + 28);
    const fieldsEnd = nameEnd + u16(at + 30);
    next = fieldsEnd + u16(at + 32);
    let field = nameEnd;
    while (field + 4 <= fieldsEnd && u16(field) !== ZIP64_FIELD) field += 4 + u16(field + 2);
    let widened = 0;
    const [size, packedSize, headerAt] = [u32(at + 24), u32(at + 20), u32(at + 42)].map((value) =>
      value === IN_ZIP64_FIELD && field < fieldsEnd ? u64(field + 4 + 8 * widened++) : value,
    );
    const name = decodeZipName(zip.subarray(at + LENGTH.entry, nameEnd));
    const path = name
      .replace(/\\/g, '/')
      .replace(/^(\.?\/)+/, '')
      .replace(/\p{Cc}/gu, '?');
    const isEncrypted = (u16(at + 8) & 1) === 1;
    return {
      path,
      isEncrypted,
      method: u16(at + 10),
      crc: u32(at + 16),
      size,
      packedSize,
      headerAt,
    };
  });
}

async function unpack(zip: Bytes, view: DataView, entry: Entry, file: string): Promise<Bytes> {
  const { method, headerAt } = entry;
  if (entry.isEncrypted) throw new Refusal({ key: 'modelZipLocked', values: { file } });
  if (method !== METHOD.stored && method !== METHOD.deflated) {
    throw new Refusal({ key: 'modelZipMethod', values: { file, method } });
  }
  const nameAndFields = view.getUint16(headerAt + 26, true) + view.getUint16(headerAt + 28, true);
  const start = headerAt + LENGTH.localHeader + nameAndFields;
  const packed = zip.subarray(start, start + entry.packedSize);
  // Some packers give an empty file no deflate stream at all.
  const isPlain = method === METHOD.stored || packed.length === 0;
  return isPlain ? copyChecked(packed, entry) : inflateChecked(packed, entry);
}
