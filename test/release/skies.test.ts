import { join } from 'node:path';
import { expect } from 'chai';
import sharp from 'sharp';
import { SKY_IDS } from '../../src/model/layout/theme';
import { SKY_FACES, skyFacePath } from '../../src/view/world/scenery-layout';

const ASSETS = join(import.meta.dirname, '../../assets');
/** Compression treats each face alone, so an edge's mean step is never quite nothing. */
const SEAM_STEP = 4;

const AXES = { x: 0, y: 1, z: 2 };
/** The OpenGL specification's table: which way a face's s and t run. */
const CUBE_FACES = {
  px: ['-z', '-y'],
  nx: ['+z', '-y'],
  py: ['+x', '+z'],
  ny: ['+x', '-z'],
  pz: ['+x', '-y'],
  nz: ['-x', '-y'],
};

const EDGES = SKY_FACES.flatMap((one) =>
  SKY_FACES.filter((other) => one[1] < other[1]).map((other) => [one, other]),
);

async function readFace(sky, face) {
  const file = sharp(join(ASSETS, skyFacePath(sky, face)));
  const { data, info } = await file.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  expect(info.height).to.equal(info.width);
  return { face, data, size: info.width };
}

/** The texel nearest to a point of the cube from -1 to 1. */
function texelAt({ face, data, size }, point) {
  const [column, row] = CUBE_FACES[face].map(([sign, axis]) => {
    const share = (1 + Number(`${sign}1`) * point[AXES[axis]]) / 2;
    return Math.min(Math.floor(share * size), size - 1);
  });
  const at = 3 * (row * size + column);
  return [data[at], data[at + 1], data[at + 2]];
}

/** The mean difference of a channel across the edge that two faces share. */
function stepAcross(one, other) {
  let total = 0;
  for (let step = 0; step < one.size; step++) {
    const point = Array(3).fill((2 * step + 1) / one.size - 1);
    for (const { face } of [one, other]) point[AXES[face[1]]] = face[0] === 'p' ? 1 : -1;
    const [near, far] = [texelAt(one, point), texelAt(other, point)];
    near.forEach((value, channel) => (total += Math.abs(value - far[channel])));
  }
  return total / (3 * one.size);
}

describe('the cube maps', () => {
  for (const sky of SKY_IDS) {
    it(`meet without a seam along all twelve edges in ${sky}`, async () => {
      const faces = await Promise.all(SKY_FACES.map((face) => readFace(sky, face)));
      expect(new Set(faces.map(({ size }) => size)).size).to.equal(1);
      expect(EDGES).to.have.length(12);
      for (const edge of EDGES) {
        const [one, other] = edge.map((name) => faces[SKY_FACES.indexOf(name)]);
        expect(stepAcross(one, other), edge.join(' to ')).to.be.below(SEAM_STEP);
      }
    });
  }
});
