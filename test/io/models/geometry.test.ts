import { expect } from 'chai';
import fc from 'fast-check';
import { areaOf, areaVector } from '../../../src/io/models/mesh/surface';
import { readObj, torus, TORUS_AREA, TRIANGLE, triangleCount } from './samples';

const plain = (values?: ArrayLike<number>) => Array.from(values ?? [], (value) => value + 0);
const vectors = (values: Float32Array) =>
  plain(values).flatMap((_, at, all) => (at % 3 ? [] : [all.slice(at, at + 3)]));

describe('the shape of a model', () => {
  it("mirrors x into Babylon's space, normals and all", async () => {
    const { model } = await readObj('v 1 0 0\nv 1 2 0\nv 1 0 3\nvn 5 0 0\nf 1//1 2//1 3//1');
    const [{ positions, normals, indices, uvs, colours }] = model.meshes;
    expect(plain(positions)).to.deep.equal([-1, 0, 0, -1, 2, 0, -1, 0, 3]);
    expect(plain(normals)).to.deep.equal([-1, 0, 0, -1, 0, 0, -1, 0, 0]);
    expect(plain(areaVector(positions, indices, 0))).to.deep.equal([-3, 0, 0]);
    expect([uvs, colours]).to.deep.equal([undefined, undefined]);
  });

  it('makes one mesh for each object and material, named by o or else by g', async () => {
    const face = 'f 1 2 3\n';
    const { model } = await readObj(
      `g loose\n${TRIANGLE}o car\ng door\nusemtl a\n${face}usemtl b\n${face}usemtl a\n${face}`,
    );
    const parts = model.meshes.map((mesh) => [
      mesh.name,
      model.materials[mesh.material].name,
      mesh.indices.length,
    ]);
    expect(parts).to.deep.equal([
      ['loose', '', 3],
      ['car', 'a', 6],
      ['car', 'b', 3],
    ]);
  });

  const PAINTED = {
    'from 0 to 1': 'v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 1 0 0 0 0.2',
    'from 0 to 255': 'v 0 0 0 255 0 0\nv 1 0 0 0 255 0\nv 0 1 0 0 0 51',
    'with alpha': 'v 0 0 0 1 0 0 1\nv 1 0 0 0 1 0 1\nv 0 1 0 0 0 0.2 1',
    "in ZBrush's comments": 'v 0 0 0\nv 1 0 0\nv 0 1 0\n#MRGB ffff0000ff00ff00\n#MRGB ff000033',
  };
  for (const [form, vertices] of Object.entries(PAINTED)) {
    it(`keeps vertex colours ${form}`, async () => {
      const { model } = await readObj(`${vertices}\nvt 0 1\nvn 0 0 1\nf 1/1/1 2/1/1 3/1/1`);
      expect(model.meshes[0].colours).to.deep.equal(
        new Float32Array([1, 0, 0, 0, 1, 0, 0, 0, 0.2]),
      );
    });
  }

  it('reads faces that mix every index form', async () => {
    const { model } = await readObj(
      `vt 1 1\nvn 0 0 1\n${TRIANGLE}f 1/1 2//1 3/1/1\nf 1/ 2// 3/0/1`,
    );
    expect(triangleCount(model)).to.equal(3);
    for (const normal of vectors(model.meshes[0].normals)) expect(normal).to.deep.equal([0, 0, 1]);
  });

  it('cuts any star-shaped face, in any plane and winding, into its own area', async () => {
    const reaches = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 14 });
    const property = fc.asyncProperty(
      reaches,
      fc.nat(2),
      fc.constantFrom(1, -1),
      async (radii, axis, winding) => {
        const step = (2 * Math.PI) / radii.length;
        const lines = radii.map((radius, at) => {
          const point = [7, radius * Math.cos(at * step), winding * radius * Math.sin(at * step)];
          return `v ${[0, 1, 2].map((k) => point[(k + 3 - axis) % 3]).join(' ')}`;
        });
        const { model, figures } = await readObj(
          `${lines.join('\n')}\nf ${radii.map((_, at) => at + 1).join(' ')}`,
        );
        const area = radii.reduce(
          (sum, radius, at) => sum + (radius * radii.at(at - 1)! * Math.sin(step)) / 2,
          0,
        );
        expect(figures.area).to.be.closeTo(area, 1e-6);
        const [{ positions, indices }] = model.meshes;
        for (let triangle = 0; triangle < indices.length / 3; triangle++) {
          const facing = areaVector(positions, indices, triangle)[axis] * (axis === 0 ? -1 : 1);
          expect(facing * winding).to.be.at.least(-1e-4);
        }
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 40 });
  });

  it('gives a model without normals sharp creases and smooth curves', async () => {
    const fold = async (height: number) => {
      const { model } = await readObj(
        `v 0 0 0\nv 0 0 1\nv 1 ${height} 0\nv -1 ${height} 0\nf 1 2 3\nf 2 1 4`,
      );
      return vectors(model.meshes[0].normals);
    };
    expect(await fold(0.2))
      .to.have.length(4)
      .and.deep.include([0, 1, 0]);
    expect(await fold(1))
      .to.have.length(6)
      .and.not.deep.include([0, 1, 0]);
  });

  it('keeps the detail of a scan in map coordinates', async () => {
    const { model, figures } = await readObj(
      'v 500000.01 4000000 0\nv 500000.02 4000000 0\nv 500000.01 4000000.02 0\nf 1 2 3',
    );
    expect(figures.area).to.be.closeTo(1e-4, 1e-9);
    expect(areaOf(model.meshes[0])).to.be.closeTo(1e-4, 1e-9);
  });

  it('loses nothing of a model that the plugin takes in several pieces', async () => {
    const { model } = await readObj(torus(48, (corners) => `${corners.join('\n')}\nf -4 -3 -2 -1`));
    expect(triangleCount(model)).to.equal(2 * 48 * 48);
    expect(areaOf(model.meshes[0])).to.be.closeTo(TORUS_AREA, 0.3);
  });
});
