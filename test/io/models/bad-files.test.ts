import { expect } from 'chai';
import fc from 'fast-check';
import * as v from 'valibot';
import { MEGABYTE, MODEL_LIMITS } from '../../../src/control/formats/cars/limits';
import { Refusal } from '../../../src/control/words/message';
import { glanceAtTriangles } from '../../../src/io/models/files/first-glance';
import { StoredModel } from '../../../src/io/models/car/stored-model';
import {
  read,
  readObj,
  refusalOf,
  ROOF,
  ROOF_OBJ,
  toBytes,
  TRIANGLE,
  zip,
  type Files,
} from './samples';

const latin1 = (text: string) => Buffer.from(text, 'latin1');

/** A zip whose first directory entry has a 32-bit field overwritten. */
function zipWith(fieldAt: number, value: number) {
  const bytes = Buffer.from(zip(ROOF));
  bytes.writeUInt32LE(value, bytes.indexOf('PK\x01\x02') + fieldAt);
  return bytes;
}
const FIELD = { flagsAndMethod: 8, crc: 16, size: 24 };

describe('bad files', () => {
  const BAD_OBJS: [fault: string, content: string | Uint8Array, message: string][] = [
    ['nothing in it', '', 'car.obj is empty'],
    ['only blanks', '\ufeff \r\n', 'car.obj is empty'],
    ['only prose', 'Dear reader,\n', 'car.obj is not an OBJ model'],
    ['only lines', 'v 0 0 0\nv 1 0 0\nl 1 2', 'only points or lines'],
    ['only NURBS', 'v 0 0 0\ncstype bspline\nsurf 0 1 0 1 1', 'only NURBS'],
    ['no area', 'v 0 0 0\nf 1 1 1', 'zero area'],
    ['an index too high', `${TRIANGLE}f 1 2 4`, 'car.obj, line 5: index 4 is out of range'],
    ['an index of 0', `${TRIANGLE}f 0 1 2`, 'line 5: index 0'],
    ['an index too far back', `v 0 0 0\r\nf -1 -2 -1\r\n${TRIANGLE}`, 'line 2: index -2'],
    ['a bad normal index', `${TRIANGLE}vn 0 0 1\rf 1//1 2//1 3//2`, 'line 6: index 2'],
    ['a word for an index', `${TRIANGLE}f 1 2 x`, 'line 5: "x"'],
    ['a NaN', `v 0 \\\n0 0\nv 1 nan 0\n${TRIANGLE}`, 'car.obj, line 3: "nan"'],
    ["Windows' NaN", `${TRIANGLE}v -1.#IND 0 0`, 'line 5: "-1.#IND"'],
    ["Windows' infinity last", `${TRIANGLE}v 0 0 1.#INF00`, 'line 5: "1.#INF00"'],
    ['a number past 32 bits', `${TRIANGLE}v 1e39 0 0`, 'line 5: "1e39"'],
    ['a vertex cut short', `${TRIANGLE}v 1 2`, 'line 5: "v" needs 3 numbers'],
    ['noise', new Uint8Array(999).map((_, at) => at * at * 31 + at), 'binary data'],
    ['STL text', 'solid car\nfacet normal 0 0 1', 'in STL format'],
    ['binary STL', new Uint8Array(134).with(80, 1), 'in STL format'],
    ['FBX', 'Kaydara FBX Binary  \0', 'in FBX format'],
    ['GLB', 'glTF\x02\0\0\0', '(GLB) format'],
    ['glTF', '{ "asset": { "version": "2.0" } }', 'in glTF format'],
    ['PLY', 'ply\nformat ascii 1.0', 'in PLY format'],
    ['COLLADA', '<?xml version="1.0"?>\n<COLLADA>', 'in COLLADA format'],
    ['a web page', '<!DOCTYPE html>', 'in HTML format'],
    ['a picture', ROOF['skin.png'], 'in PNG format'],
    ['an MTL', ROOF['car.mtl'], 'in MTL format'],
    ['a zip', zip(ROOF), 'in ZIP format'],
  ];
  for (const [fault, content, message] of BAD_OBJS) {
    it(`refuses an .obj with ${fault}`, async () => {
      expect(await refusalOf(readObj(content))).to.contain(message);
    });
  }

  const BAD_CHOICES: [fault: string, files: Files, message: string][] = [
    ['an FBX file', { 'car.fbx': 'Kaydara FBX' }, 'car.fbx is in FBX format'],
    ['an MTL and a texture alone', { 'a.mtl': '', 'b.png': '' }, 'no .obj file in a.mtl, b.png'],
    ['a zip with no model', { 'car.zip': zip({ 'car.fbx': '' }) }, 'no .obj file in car.zip'],
    ['a RAR named .zip', { 'car.zip': 'Rar!\x1a\x07' }, 'in RAR format'],
    ['a zip cut off', { 'car.zip': zip(ROOF).slice(0, 200) }, 'car.zip is cut off'],
    ['a zip with a wrong checksum', { 'car.zip': zipWith(FIELD.crc, 1) }, 'damaged'],
    ['a zip that understates a size', { 'car.zip': zipWith(FIELD.size, 20) }, 'damaged'],
    ['a zip that overstates a size', { 'car.zip': zipWith(FIELD.size, 9999) }, 'damaged'],
    ['a zip with a password', { 'car.zip': zipWith(FIELD.flagsAndMethod, 0x80001) }, 'encrypted'],
    ['a zip in LZMA', { 'car.zip': zipWith(FIELD.flagsAndMethod, 0xe0000) }, 'method (14)'],
  ];
  for (const [fault, files, message] of BAD_CHOICES) {
    it(`refuses ${fault}`, async () => {
      expect(await refusalOf(read(files))).to.contain(message);
    });
  }
});

describe('the limits', () => {
  it('refuses a zip by the size that it states, without unpacking it', async () => {
    const message = await refusalOf(read({ 'car.zip': zipWith(FIELD.size, 900 * MEGABYTE) }));
    expect(message).to.match(/car\.zip is too large: 901 MB.*64 MB/);
  });

  it('counts the triangles in polygons before it reads any face', async () => {
    const face = `f${' x'.repeat(MODEL_LIMITS.triangles + 3)}`;
    expect(await refusalOf(readObj(face))).to.contain('the limit is 500,000');
  });

  it('sees too many triangles at a glance, but lets a model at the limit pass', () => {
    const atLimit =
      TRIANGLE + 'f 1/1  2/2 -3/3 4/4 # 5 6\r\n'.repeat(MODEL_LIMITS.triangles / 2 - 1);
    const glance = (lastFace: string) => () =>
      glanceAtTriangles(toBytes(atLimit + lastFace), 'car.obj');
    expect(glance('f 1 2 3 ')).not.to.throw();
    expect(glance('f 1 2 3 4')).to.throw('the limit is 500,000');
  });

  it('refuses more materials than the limit', async () => {
    const faces = Array.from(
      { length: MODEL_LIMITS.materials },
      (_, at) => `usemtl ${at}\nf 1 2 3\n`,
    );
    expect(await refusalOf(readObj(TRIANGLE + faces.join('')))).to.contain('too many materials');
  });

  it('refuses a concave face that would take too long to cut', async () => {
    const face = `v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1${' 2 3'.repeat(MODEL_LIMITS.concaveCorners / 2)}`;
    expect(await refusalOf(readObj(face))).to.contain('line 4: a concave face');
  });
});

describe('mutated files', () => {
  const SPLINTERS = [
    ...[
      '',
      ' ',
      '\n',
      '\r',
      '\\\n',
      '#',
      '/',
      '//',
      '-',
      '0',
      '.',
      ',',
      'e38',
      'e-44',
      '99999999999',
    ],
    ...['nan', '\0', '\xff', '\xb3\xb5', 'f ', 'v ', ' 1 2 3', 'usemtl ', ' -s ', '__proto__'],
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom(...SPLINTERS)), {
    minLength: 1,
    maxLength: 3,
  });
  const RUNS = Number(process.env.FUZZ_RUNS ?? 150);

  const fuzz = async (files: Files, name: string, keepsLength: boolean) => {
    const outcomes = new Set<string>();
    const property = fc.asyncProperty(edits, async (changes) => {
      let text = Buffer.from(toBytes(files[name])).toString('latin1');
      for (const [place, cut, splinter] of changes) {
        const at = place % text.length;
        text =
          text.slice(0, at) + splinter + text.slice(at + (keepsLength ? splinter.length : cut));
      }
      const outcome = await read({ ...files, [name]: latin1(text) }).catch((error) => error);
      outcomes.add(outcome instanceof Refusal ? 'refused' : 'read');
      if (outcome instanceof Refusal) expect(outcome.message).not.to.match(/\n|\{(file|line)\}/);
      else if (outcome instanceof Error) throw outcome;
      else v.assert(StoredModel, outcome.model);
    });
    await fc.assert(property, { seed: 6, numRuns: RUNS });
    return outcomes;
  };

  it('reads a mutated OBJ as a drawable model, or refuses it', async () => {
    expect(await fuzz(ROOF, 'car.obj', false)).to.have.keys('refused', 'read');
  });
  it('does the same with a mutated zip', async () => {
    const files = { 'a.zip': zip({ 'car.obj': ROOF_OBJ }) };
    expect(await fuzz(files, 'a.zip', true)).to.have.keys('refused', 'read');
  });
  it('reads the model whatever has become of its MTL', async () => {
    expect(await fuzz(ROOF, 'car.mtl', false)).to.have.keys('read');
  });
});
