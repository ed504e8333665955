import { expect } from 'chai';
import sharp from 'sharp';
import { PAINTS, TEAM_PAINTS } from '../../../src/control/session/paints';
import { ARENA_IDS, MAX_CARS } from '../../../src/model/setup';
import { linearColour, toLinear } from '../../../src/view/shading/colour';

/** On linear RGB at full severity, from Machado, Oliveira and Fernandes (2009). */
// prettier-ignore
const VISIONS = {
  'full colour vision': [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deuteranopia: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritanopia: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
};
/** To XYZ, as shares of the D65 white. */
// prettier-ignore
const TO_XYZ = [[0.434, 0.376, 0.19], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];
/** CIE76 distances; about 2.3 is just noticeable. */
const LEAST_APART = { teams: 80, first: 50, all: 15, deck: 35 };

const times = (matrix: number[][], [r, g, b]: number[]) =>
  matrix.map((row) => Math.min(1, Math.max(0, row[0] * r + row[1] * g + row[2] * b)));

function labOf(linear: number[]) {
  const [x, y, z] = times(TO_XYZ, linear).map((share) =>
    share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** A deck's colours, in squares of 2 m. */
async function patchesOf(arena: string) {
  const file = `${import.meta.dirname}/../../../assets/arenas/${arena}-deck.webp`;
  const pixels = await sharp(file).resize(16, 16).removeAlpha().raw().toBuffer();
  return Array.from({ length: 16 * 16 }, (_, at) => at)
    .filter((at) => Math.hypot((at % 16) - 7.5, Math.floor(at / 16) - 7.5) < 7)
    .map((at) =>
      labOf([...pixels.subarray(3 * at, 3 * at + 3)].map((byte) => toLinear(byte / 255))),
    );
}

describe('the paints', () => {
  for (const arena of ARENA_IDS) {
    it(`each stand out from nine tenths of the ${arena} deck`, async () => {
      const patches = await patchesOf(arena);
      for (const paint of PAINTS) {
        const colour = labOf(linearColour(paint));
        const alike = patches.filter(
          (patch) =>
            Math.hypot(...patch.map((value, axis) => value - colour[axis])) < LEAST_APART.deck,
        );
        expect(alike.length / patches.length, paint).to.be.at.most(0.1);
      }
    });
  }

  for (const [vision, matrix] of Object.entries(VISIONS)) {
    it(`tell a full match's cars apart with ${vision}`, () => {
      const seen = PAINTS.map((paint) => labOf(times(matrix, linearColour(paint))));
      const apart = (a: number, b: number) =>
        Math.hypot(...seen[a].map((value, axis) => value - seen[b][axis]));
      expect(apart(0, 1), 'the first two').to.be.above(LEAST_APART.first);
      expect(apart(...TEAM_PAINTS), 'the teams').to.be.above(LEAST_APART.teams);
      for (let a = 0; a < MAX_CARS; a++) {
        for (let b = 0; b < a; b++) {
          expect(apart(a, b), `${PAINTS[a]} and ${PAINTS[b]}`).to.be.above(LEAST_APART.all);
        }
      }
    });
  }
});
