import { Refusal } from '../../../control/words/message';
import type { Bytes } from '../source';
import { decodeText } from './encodings';

const HEAD_BYTES = 1024;
const STL_HEADER_BYTES = 84;
const STL_TRIANGLE_BYTES = 50;
/** Text may end in a stray control character; random bytes are one part in ten. */
const BINARY_SHARE = 0.03;

/** Each format's first bytes, one to a character. */
const SIGNATURES: Record<string, string[]> = {
  'glTF (GLB)': ['glTF'],
  FBX: ['Kaydara FBX'],
  Blender: ['BLENDER', '\x28\xb5\x2f\xfd'],
  '3ds Max or Office': ['\xd0\xcf\x11\xe0'],
  'Cinema 4D': ['QC4DC4D', 'XC4DC4D'],
  'Maya binary': ['FOR4', 'FOR8'],
  Rhino: ['3D Geometry File'],
  SketchUp: ['\xff\xfe\xff\x0eS\0k\0'],
  USD: ['PXR-USDC'],
  MagicaVoxel: ['VOX '],
  Draco: ['DRACO'],
  ZIP: ['PK\x03\x04', 'PK\x05\x06'],
  RAR: ['Rar!'],
  '7-Zip': ['7z\xbc\xaf'],
  gzip: ['\x1f\x8b'],
  PDF: ['%PDF'],
  PNG: ['\x89PNG'],
  JPEG: ['\xff\xd8\xff'],
  GIF: ['GIF8'],
  TIFF: ['II*\0', 'MM\0*'],
  Photoshop: ['8BPS'],
  RTF: ['{\\rtf'],
  'compiled code': ['\x7fELF', '\x64\x86', '\x4c\x01', 'MZ\x90'],
};

const TEXT_FORMATS: [format: string, start: RegExp][] = [
  ['STL', /^solid\b/i],
  ['PLY', /^ply\s/],
  ['OFF', /^C?OFF\s/],
  ['FBX', /^; ?FBX/],
  ['USD', /^#usda/],
  ['VRML', /^#VRML/],
  ['Maya ASCII', /^\/\/Maya/],
  ['STEP', /^ISO-10303/],
  ['DXF', /^0\s+SECTION/],
  ['Git LFS pointer', /^version \S+git-lfs/],
  ['COLLADA', /^<[^]*<COLLADA/i],
  ['HTML', /^<(!doctype html|html|head)/i],
  ['XML', /^<[?\w!]/],
  ['glTF', /^\{[^]*"(asset|accessors|bufferViews|scenes)"/],
  ['JSON', /^(\{\s*["}]|\[\s*[{["\d])/],
];

/** The format that a file's content shows it to be in, if that is not OBJ. */
export function formatOf(bytes: Bytes): string | undefined {
  const head = headOf(bytes);
  const signed = Object.keys(SIGNATURES).find((format) =>
    SIGNATURES[format].some((signature) => head.startsWith(signature)),
  );
  if (signed) return signed;
  if (head.startsWith('WEBP', 8)) return 'WebP';
  if (bytes.length >= STL_HEADER_BYTES) {
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    if (head.startsWith('BM') && view.getUint32(2, true) === bytes.length) return 'BMP';
    const stlTriangles = view.getUint32(STL_HEADER_BYTES - 4, true);
    if (STL_HEADER_BYTES + stlTriangles * STL_TRIANGLE_BYTES === bytes.length) return 'STL';
  }
  if (head.startsWith('MM') && head.startsWith('\x02\0', 6)) return '3DS';
  const start = decodeText(bytes.subarray(0, HEAD_BYTES)).text.trimStart();
  if (/^newmtl\s/m.test(start) && !/^(v|mtllib)\s/m.test(start)) return 'MTL';
  return TEXT_FORMATS.find(([, pattern]) => pattern.test(start))?.[0];
}

function headOf(bytes: Bytes): string {
  return String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
}

/** Refuses an empty file, or one whose content is not what its name says. */
export function requireFormat(expected: 'OBJ' | 'ZIP', bytes: Bytes, file: string): void {
  const start = decodeText(bytes.subarray(0, HEAD_BYTES)).text;
  if (bytes.length <= HEAD_BYTES && start.trim() === '') {
    throw new Refusal({ key: 'modelEmpty', values: { file } });
  }
  const format = formatOf(bytes) ?? (/^(v|mtllib)\s/m.test(start) ? 'OBJ' : expected);
  if (format !== expected) {
    throw new Refusal({ key: 'modelOtherFormat', values: { file, format, expected } });
  }
  const controls = [...start].filter((character) => character < ' ' && /\S/.test(character));
  if (expected === 'OBJ' && controls.length > 2 + start.length * BINARY_SHARE) {
    throw new Refusal({ key: 'modelBinary', values: { file } });
  }
}
