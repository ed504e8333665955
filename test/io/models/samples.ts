import { expect } from 'chai';
import { strToU8, zipSync, type ZipOptions } from 'fflate';
import { PNG } from 'pngjs';
import type { ModelData } from '../../../src/control/formats/cars/model-data';
import { Refusal, translate } from '../../../src/control/words/message';
import type { ImageCodec } from '../../../src/io/models/car/images';
import { carFromFiles } from '../../../src/io/models/car/import-car';
import { pickedFiles } from '../../../src/io/models/files/given-file';
import { chooseObj, readChosen } from '../../../src/io/models/files/read-given';
import { Warnings } from '../../../src/io/models/warnings';

export type Files = Record<string, string | Uint8Array>;

export const TRIANGLE = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n';

/** A roof of two textured quads, 2 × 1 × 4. */
export const ROOF_OBJ = `mtllib car.mtl
o roof
v -1 0 -2
v -1 0 2
v 0 1 2
v 0 1 -2
v 1 0 -2
v 1 0 2
vt 0 0
vt 1 0
vt 1 1
vt 0.5 1
vn -1 1 0
vn 1 1 0
usemtl red
f 1/1/1 2/2/1 3/3/1 4/4/1
f 4/4/2 3/3/2 6/2/2 5/1/2
`;
export const ROOF_MTL = 'newmtl red\nKd 1 0.25 0\nKs 0.5 0.5 0.5\nNs 60\nd 0.75\nmap_Kd skin.png\n';
export const ROOF = {
  'car.obj': ROOF_OBJ,
  'car.mtl': ROOF_MTL,
  'skin.png': png(2, () => [255, 0, 0]),
};

/** Six quads that face outward. Its indices are relative, so boxes can be joined. */
export function box(from: number[], to: number[]) {
  const corner = (at: number) => [0, 1, 2].map((axis) => ((at >> axis) & 1 ? to : from)[axis]);
  const faces = ['0231', '4576', '0154', '2673', '0462', '1375'];
  return [
    ...Array.from({ length: 8 }, (_, at) => `v ${corner(at).join(' ')}\n`),
    ...faces.map((face) => `f ${[...face].map((at) => Number(at) - 8).join(' ')}\n`),
  ].join('');
}

/** `colourAt` gives red, green and blue, and alpha unless the pixel is solid. */
export function png(side: number, colourAt: (x: number, y: number) => number[]) {
  const image = new PNG({ width: side, height: side });
  for (let at = 0; at < side * side; at++) {
    image.data.set([...colourAt(at % side, Math.floor(at / side)), 255].slice(0, 4), at * 4);
  }
  return new Uint8Array(PNG.sync.write(image));
}

export function toBytes(content: string | Uint8Array) {
  return new Uint8Array(typeof content === 'string' ? strToU8(content) : content);
}

export function zip(files: Files, options?: ZipOptions) {
  const entries = Object.entries(files).map(([path, content]) => [path, toBytes(content)]);
  return zipSync(Object.fromEntries(entries), { mtime: '2020-01-01', ...options });
}

export function pick(files: Files) {
  return pickedFiles(
    Object.entries(files).map(([name, content]) => new File([toBytes(content)], name)),
  );
}

export async function read(files: Files) {
  const warnings = new Warnings();
  const reading = await readChosen(await chooseObj(pick(files), warnings), warnings);
  return { ...reading, warnings: warnings.list().map((warning) => translate('en', warning)) };
}

export function readObj(obj: string | Uint8Array) {
  return read({ 'car.obj': obj });
}

/** The message of the Refusal that `work` must end in. */
export async function refusalOf(work: Promise<unknown>) {
  const error = await work.then(
    () => expect.fail('It was accepted.'),
    (thrown) => thrown,
  );
  expect(error).to.be.instanceOf(Refusal);
  return error.message as string;
}

/** Stands in for the browser's codecs, for small PNG files. */
const pngCodec: ImageCodec = {
  async decode(bytes) {
    const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
    return { width, height, data: new Uint8ClampedArray(data) };
  },
  encodePng: () => expect.fail('A small PNG is kept as it is.'),
};

export async function importFiles(files: Files) {
  const { car, warnings } = await carFromFiles(pick(files), pngCodec, () => undefined);
  return { car, warnings: warnings.map(({ key }) => key) };
}

export function triangleCount({ meshes }: ModelData) {
  return meshes.reduce((sum, mesh) => sum + mesh.indices.length / 3, 0);
}

/** A torus of radii 2 and 1, with `2 × steps²` triangles. `quad` writes each face from its corners. */
export function torus(
  steps: number,
  quad: (corners: string[], ring: number, side: number) => string,
) {
  const point = (ring: number, side: number) => {
    const [a, b] = [ring, side].map((step) => ((step % steps) / steps) * 2 * Math.PI);
    const reach = 2 + Math.cos(b);
    return `v ${[reach * Math.cos(a), Math.sin(b), reach * Math.sin(a)].map((x) => x.toFixed(4)).join(' ')}`;
  };
  return Array.from({ length: steps * steps }, (_, at) => {
    const [ring, side] = [Math.floor(at / steps), at % steps];
    const corners = [
      point(ring, side),
      point(ring, side + 1),
      point(ring + 1, side + 1),
      point(ring + 1, side),
    ];
    return quad(corners, ring, side);
  }).join('\n');
}

export const TORUS_AREA = 8 * Math.PI ** 2;
