import { expect } from 'chai';
import { guessTurn } from '../../../../src/io/models/car/guess-turn';
import { box, readObj } from '../samples';

const turnOf = async (obj: string) => guessTurn((await readObj(obj)).model);

/** Side views, as distance from the nose and height. */
// prettier-ignore
const SIDES = {
  hatchback: [[0, 0.6], [1.1, 0.85], [1.8, 1.4], [3.7, 1.4], [4, 0.6]],
  saloon: [[0, 0.65], [1.4, 0.9], [2.1, 1.4], [3.4, 1.4], [4, 1], [4.7, 0.95]],
  van: [[0, 0.8], [0.7, 1.1], [1.4, 2], [5, 2]],
  flatbed: [[0, 2.4], [1.6, 2.4], [1.6, 1], [6, 1]],
  pickup: [[0, 0.9], [1.3, 1.1], [1.9, 1.8], [3, 1.8], [3, 1.1], [5.4, 1.1]],
  fastback: [[0, 0.7], [1.3, 0.9], [1.5, 1.4], [2.8, 1.4], [4.2, 0.6]],
  duck: [[0, 2.6], [1, 2.8], [3, 0.8]],
};

type Place = (across: number, up: number, ahead: number) => number[];

/** A sheet over the side view, with a wall down to the ground at each end. */
function vehicle(side: number[][], place: Place) {
  const outline = [[0, 0], ...side, [side.at(-1)![0], 0]];
  return outline
    .flatMap(([back, up], at) => [
      ...[-0.9, 0.9].map((across) => `v ${place(across, up, 2 - back).join(' ')}`),
      at > 0 ? 'f -4 -3 -1 -2' : '',
    ])
    .join('\n');
}

describe("guessing a model's turn", () => {
  const BOXES: [model: string, from: number[], to: number[], tips: number, spins: number][] = [
    ['a Y-up car', [-1, 0, -2], [1, 1, 2], 0, 0],
    ['a Y-up figure', [-1, 0, -1], [1, 5, 1], 0, 0],
    ['a Y-up car that lies along x', [-2, 0, -1], [2, 1, 1], 0, 1],
    ['a Y-up car with its axles and a flank on zero', [0, -0.4, 0], [5, 1.2, 2], 0, 1],
    ['a Z-up car', [-1, -2, 0], [1, 2, 1], 1, 0],
    ['a Z-up figure', [-1, -1, 0], [1, 1, 5], 1, 0],
    ['a Z-up bus along x', [-5, -1.2, 0], [5, 1.2, 3], 1, 1],
    ['a centred Z-up car', [-1, -2, -0.5], [1, 2, 0.5], 1, 0],
    ['a Z-up car along x, built from a corner', [0, 0, 0], [4, 2, 1], 1, 1],
    ['a cube', [-1, -1, -1], [1, 1, 1], 0, 0],
  ];
  for (const [model, from, to, tips, spins] of BOXES) {
    it(`sets ${model} upright and lengthways`, async () => {
      expect(await turnOf(box(from, to))).to.deep.equal({ tips, spins });
    });
  }

  for (const [name, side] of Object.entries(SIDES)) {
    it(`leaves a ${name} that faces forward as it is`, async () => {
      expect(await turnOf(vehicle(side, (x, y, z) => [x, y, z]))).to.eql({ tips: 0, spins: 0 });
    });
  }

  const NOSES: [way: string, place: Place, tips: number, spins: number][] = [
    ['-z', (x, y, z) => [x, y, -z], 0, 2],
    ['+x', (x, y, z) => [z, y, x], 0, 1],
    ['-x', (x, y, z) => [-z, y, x], 0, 3],
    ['+y', (x, y, z) => [x, z, y], 1, 2],
  ];
  for (const [way, place, tips, spins] of NOSES) {
    it(`turns a nose that points along ${way} to the front`, async () => {
      for (const side of [SIDES.hatchback, SIDES.saloon, SIDES.van]) {
        expect(await turnOf(vehicle(side, place))).to.eql({ tips, spins });
      }
    });
  }
});
