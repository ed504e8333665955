import { expect } from 'chai';
import { boundsOf } from '../../../../src/control/formats/cars/bounds';
import { CAR_BUDGET } from '../../../../src/control/formats/cars/limits';
import type { ModelData } from '../../../../src/control/formats/cars/model-data';
import { exportCar } from '../../../../src/io/models/car/export-car';
import { isTextured } from '../../../../src/io/models/car/textures';
import { areaOf } from '../../../../src/io/models/mesh/surface';
import {
  importFiles,
  png,
  ROOF,
  ROOF_OBJ,
  torus,
  TORUS_AREA,
  TRIANGLE,
  triangleCount,
  zip,
} from '../samples';

/** Enough for a torus of 9,800 triangles. */
const STEPS = 70;
const RED_OVER_BLUE = png(8, (_, y) => (y < 4 ? [255, 0, 0] : [0, 0, 255]));
const SKINNED = { 'car.mtl': 'newmtl a\nmap_Kd skin.png', 'skin.png': RED_OVER_BLUE };

function expectLightTorus(model: ModelData) {
  expect(triangleCount(model)).to.be.within(CAR_BUDGET.triangles / 2, CAR_BUDGET.triangles);
  expect(model.meshes.reduce((sum, mesh) => sum + areaOf(mesh), 0)).to.be.closeTo(TORUS_AREA, 1);
  boundsOf(model.meshes).size.forEach((side, axis) =>
    expect(side).to.be.closeTo([6, 2, 6][axis], 0.05),
  );
}

describe('importing a car', () => {
  it('names it after its file, or after the zip if the file is just "model"', async () => {
    expect((await importFiles({ 'red_rocket.obj': TRIANGLE })).car.name).to.equal('red rocket');
    expect((await importFiles({ 'Duck.zip': zip({ 'model.obj': TRIANGLE }) })).car.name).to.equal(
      'Duck',
    );
  });

  it('simplifies an unwelded, flat-shaded model and keeps the border between its paints', async () => {
    const obj = torus(STEPS, (corners, ring, side) =>
      [
        ...corners,
        `vn ${ring} ${side} 1`,
        `usemtl ${ring < STEPS / 2 ? 'a' : 'b'}`,
        'f -4//-1 -3//-1 -2//-1 -1//-1',
      ].join('\n'),
    );
    const { car, warnings } = await importFiles({
      'car.obj': obj,
      'car.mtl': 'newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 0 1',
    });
    expectLightTorus(car.model);
    for (const mesh of car.model.meshes) expect(areaOf(mesh)).to.be.closeTo(TORUS_AREA / 2, 0.5);
    expect(warnings).to.deep.equal(['modelSimplified']);
  });

  it('keeps the texture of a heavy model, and never stretches a triangle across its seam', async () => {
    const obj = torus(STEPS, (corners, ring, side) => {
      const uvs = [
        [0, 0],
        [0, 1],
        [1, 1],
        [1, 0],
      ].map(([u, v]) => `vt ${(ring + u) / STEPS} ${(side + v) / STEPS}`);
      return [...corners, ...uvs, 'f -4/-4 -3/-3 -2/-2 -1/-1'].join('\n');
    });
    const { model } = (await importFiles({ ...SKINNED, 'car.obj': `usemtl a\n${obj}` })).car;
    expectLightTorus(model);
    const [{ uvs, indices }] = model.meshes;
    const spans = [...indices].map((vertex, at) =>
      Math.abs(uvs![vertex * 2] - uvs![indices[at - (at % 3)] * 2]),
    );
    expect(Math.max(...spans)).to.be.below(0.25);
    expect(Object.values(model.textures)).to.deep.equal([RED_OVER_BLUE]);
  });

  it('turns a texture into colours when it is in too many patches to simplify', async () => {
    const obj = torus(STEPS, (corners, ring, side) => {
      const uv = `vt ${(ring * STEPS + side) / STEPS ** 2} 0.9`;
      return [...corners, uv, 'f -4/-1 -3/-1 -2/-1 -1/-1'].join('\n');
    });
    const { car, warnings } = await importFiles({ ...SKINNED, 'car.obj': `usemtl a\n${obj}` });
    expectLightTorus(car.model);
    expect([...car.model.meshes[0].colours!.slice(0, 3)]).to.deep.equal([1, 0, 0]);
    expect(car.model.textures).to.be.empty;
    expect(warnings).to.deep.equal(['modelBaked', 'modelSimplified']);
  });

  it('meets the budget even with a heap of loose specks', async () => {
    const speck = (at: number) => {
      const [x, y, z] = [at % 21, Math.floor(at / 21) % 21, Math.floor(at / 441)];
      return `v ${x} ${y} ${z}\nv ${x}.01 ${y} ${z}\nv ${x} ${y}.01 ${z}\nf -3 -2 -1`;
    };
    const obj = Array.from({ length: 21 ** 3 }, (_, at) => speck(at)).join('\n');
    expect(triangleCount((await importFiles({ 'car.obj': obj })).car.model)).to.be.within(
      1,
      CAR_BUDGET.triangles,
    );
  });

  it('keeps the textures that cover the most, and bakes the rest', async () => {
    const sizes = [1, 5, 2, 4, 3];
    const { model } = (
      await importFiles({
        'car.obj': `vt 0.5 0.1\n${sizes.map((n) => `usemtl m${n}\nv 0 0 ${n}\nv ${n} 0 ${n}\nv 0 1 ${n}\nf -3/1 -2/1 -1/1`).join('\n')}`,
        'car.mtl': sizes.map((n) => `newmtl m${n}\nmap_Kd ${n}.png`).join('\n'),
        ...Object.fromEntries(sizes.map((n) => [`${n}.png`, RED_OVER_BLUE])),
      })
    ).car;
    expect(model.materials.filter(isTextured).map(({ name }) => name)).to.deep.equal([
      'm5',
      'm4',
      'm3',
    ]);
    expect(Object.keys(model.textures)).to.have.length(3);
    expect([...model.meshes[0].colours!.slice(0, 3)]).to.deep.equal([0, 0, 1]);
  });

  it('keeps one of two faces that lie back to back', async () => {
    const { car } = await importFiles({ 'car.obj': `${TRIANGLE}f 3 2 1` });
    expect(triangleCount(car.model)).to.equal(1);
  });

  it('is neither black, invisible nor washed out for the habits of its exporter', async () => {
    const mtl = 'newmtl red\nKd 0 0 0\nKs 1 1 1\nNs 0\nd 0\nmap_Ka skin.png\nmap_Kd skin.png';
    const [material] = (await importFiles({ ...ROOF, 'car.mtl': mtl })).car.model.materials;
    expect(material).to.deep.include({ diffuse: [1, 1, 1], specular: [0, 0, 0], opacity: 1 });
    expect(material.maps).to.have.keys('diffuse');
  });

  it('is grey, not black, when it comes from Maya without its textures', async () => {
    const mtl = 'newmtl red\nKd 0 0 0\nmap_Kd gone.png';
    const { car } = await importFiles({ 'car.obj': ROOF_OBJ, 'car.mtl': mtl });
    expect(car.model.materials[0].diffuse).to.deep.equal([0.8, 0.8, 0.8]);
  });

  it('says when a textured material has no texture coordinates', async () => {
    const { car, warnings } = await importFiles({ ...SKINNED, 'car.obj': `usemtl a\n${TRIANGLE}` });
    expect(car.model.textures).to.be.empty;
    expect(warnings).to.deep.equal(['modelNoUvs']);
  });
});

describe('exporting a car', () => {
  it('makes a zip that imports again as the same car', async () => {
    const imported = await importFiles({
      ...ROOF,
      'car.obj': `${ROOF_OBJ}usemtl 车身\nv 0.1 0.7 1e-7 0.3 0.2 0.1\nf 1 2 -1`,
      'car.mtl': `${ROOF['car.mtl']}bump -s 2 3 -o 0.5 0 -bm 0.2 skin.png\nnewmtl 车身\nKe 0.1 0 0`,
    });
    const car = { ...imported.car, name: '火箭 / №1', turn: { tips: 1, spins: 1 } };
    const file = exportCar(car);
    expect(file.name).to.equal('火箭 _ №1.zip');

    const again = await importFiles({ 'other.zip': new Uint8Array(await file.arrayBuffer()) });
    const comparable = (value: unknown) =>
      JSON.stringify(value, (key, field) =>
        key === 'normals' ? [...field].map((x) => Math.round(x * 1e4)) : field,
      );
    expect(comparable({ ...again.car, id: car.id })).to.equal(comparable(car));
    expect(again.car.id).not.to.equal(car.id);
    expect(again.warnings).to.be.empty;
  });
});
