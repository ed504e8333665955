import { expect } from 'chai';
import { boundsOf } from '../../../../src/control/formats/cars/bounds';
import { fitToChassis, type CustomCar } from '../../../../src/control/formats/cars/custom-car';
import { exportCar } from '../../../../src/io/models/car/export-car';
import { box, importFiles, png, read, ROOF, triangleCount, type Files } from '../samples';

const BODY = box([-1, 0, -2], [1, 1, 2]);
const FLOOR = 'v -30 0 -30\nv 30 0 -30\nv 30 0 30\nv -30 0 30\nf -1 -2 -3 -4\n';
const BLENDER = "# Blender 4.1.0 MTL File: 'van.blend'\n";
const HOLED = png(2, (x) => [0, 99, 0, x * 255]);

const painted = (mtl: string) => ({ 'car.obj': `usemtl a\n${BODY}`, 'car.mtl': mtl });
const carOf = async (files: Files) => (await importFiles(files)).car;
const bytesOf = (colour: number[]) => colour.map((channel) => Math.round(channel * 255));
const reversed = (obj: string) =>
  obj.replace(/^f (.*)$/gm, (_, corners) => `f ${corners.split(' ').reverse().join(' ')}`);

async function exportedAndImported(car: CustomCar) {
  return carOf({ 'a.zip': new Uint8Array(await exportCar(car).arrayBuffer()) });
}

describe("a car's colours", () => {
  it("are Blender's, whose files hold linear light", async () => {
    const mtl = 'newmtl a\nKd 0.215861 0.002428 1\nKe 0.051269 0 0';
    const [material] = (await carOf(painted(BLENDER + mtl))).model.materials;
    expect(bytesOf([...material.diffuse, ...material.emissive])).to.eql([128, 8, 255, 64, 0, 0]);
    const [asWritten] = (await carOf(painted(`# Not from Blender\n${mtl}`))).model.materials;
    expect(bytesOf(asWritten.diffuse)).to.eql([55, 1, 255]);
  });

  it("are not tinted by the base colour under one of Blender's textures", async () => {
    const { model } = await carOf({ ...ROOF, 'car.mtl': BLENDER + ROOF['car.mtl'] });
    expect(model.materials[0].diffuse).to.eql([1, 1, 1]);
  });

  it('stay black if the model is meant to be', async () => {
    const { model } = await carOf(painted('newmtl a\nKd 0 0 0'));
    expect(model.materials[0].diffuse).to.eql([0, 0, 0]);
  });

  it('are its own, even on a material named "paint"', async () => {
    const car = await carOf({ 'car.obj': `usemtl paint\n${BODY}`, 'car.mtl': 'newmtl paint' });
    expect(fitToChassis(car).materials[0].name).not.to.equal('paint');
  });

  it('are cut out where the texture is clear, and only then', async () => {
    const mapsWith = async (skin: Uint8Array) =>
      (await carOf({ ...ROOF, 'skin.png': skin })).model.materials[0].maps;
    const { diffuse, opacity } = await mapsWith(HOLED);
    expect(opacity).to.include({ file: diffuse!.file });
    expect(await mapsWith(ROOF['skin.png'])).to.have.keys('diffuse');
  });

  it('come with a warning if the texture is clear all over', async () => {
    const { warnings } = await importFiles({ ...ROOF, 'skin.png': png(2, () => [0, 0, 0, 0]) });
    expect(warnings).to.eql(['modelClearTexture']);
  });
});

describe('faces written once for each side', () => {
  const mtl = 'newmtl outside\nnewmtl lining';
  const parts = BODY + box([1.5, 0, 0], [2, 0.5, 0.5]);
  const [outside, lining] = [`usemtl outside\n${parts}`, `usemtl lining\n${reversed(parts)}`];

  it('keep the outer side of every part, whichever comes first', async () => {
    for (const obj of [outside + lining, lining + outside]) {
      const { model } = await carOf({ 'car.obj': obj, 'car.mtl': mtl });
      expect(triangleCount(model)).to.equal(24);
      expect(model.materials.map(({ name }) => name)).to.eql(['outside']);
    }
  });

  it('are known when they are concave', async () => {
    const ell = 'v 0 0 0\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\n';
    const { model } = await carOf({ 'car.obj': `${ell}f 1 2 3 4 5 6\nf 3 2 1 6 5 4` });
    expect(triangleCount(model)).to.equal(4);
  });
});

describe('a backdrop', () => {
  const DROPPED = {
    'a floor': FLOOR,
    'a thick slab': box([-9, -0.2, -9], [9, 0, 9]),
    'a floor and a wall': FLOOR + box([-20, 0, 9], [20, 20, 9.1]),
  };
  for (const [backdrop, obj] of Object.entries(DROPPED)) {
    it(`is left out, with its material and a warning, if it is ${backdrop}`, async () => {
      const { car, warnings } = await importFiles({
        'car.obj': `usemtl grass\n${obj}usemtl a\n${BODY}`,
        'car.mtl': 'newmtl grass\nnewmtl a',
      });
      expect(boundsOf(car.model.meshes).size).to.eql([2, 1, 4]);
      expect(car.model.materials.map(({ name }) => name)).to.eql(['a']);
      expect(warnings).to.eql(['modelBackdrop']);
    });
  }

  const KEPT = {
    'long wings': BODY + box([-9, 1, -1], [9, 1.1, 1]),
    'a ring round the middle': BODY + box([-9, 0.5, -9], [9, 0.51, 9]),
    'a tray little larger than its load': BODY + box([-3, -0.1, -3], [3, 0, 3]),
    'a flat model with a sticker': `${FLOOR}v 0 1 0\nv 1 1 0\nv 0 1 1\nf -1 -2 -3`,
    'a flat model alone': FLOOR,
  };
  for (const [shape, obj] of Object.entries(KEPT)) {
    it(`is not seen in ${shape}`, async () => {
      expect((await importFiles({ 'car.obj': obj })).warnings).to.be.empty;
    });
  }
});

describe('an exported car', () => {
  it("keeps Blender's colours, its cut-outs and its choice of paint", async () => {
    const car = await carOf({
      'car.obj': `${ROOF['car.obj']}usemtl paint\n${BODY}`,
      'car.mtl': `${BLENDER}${ROOF['car.mtl']}newmtl paint\nKd 0.1 0.2 0.3`,
      'skin.png': HOLED,
    });
    for (const keepsColours of [true, false]) {
      const again = await exportedAndImported({ ...car, keepsColours });
      expect(again.model.materials).to.eql(car.model.materials);
      expect(again.keepsColours).to.equal(keepsColours);
    }
  });

  it('keeps the floor, solid texture and paint that an earlier release gave it', async () => {
    const obj = ROOF['car.obj'] + FLOOR;
    const { model } = await read({ ...ROOF, 'car.obj': obj, 'skin.png': HOLED });
    const turn = { tips: 0, spins: 0 };
    const again = await exportedAndImported({ id: 'old', name: 'Old', model, turn });
    expect(triangleCount(again.model)).to.equal(6);
    expect(again.model.materials[0].maps).to.have.keys('diffuse');
    expect(again.keepsColours).to.be.undefined;
  });
});
