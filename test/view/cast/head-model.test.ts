import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { expect } from 'chai';
import type { MeshData, ModelData } from '../../../src/control/formats/cars/model-data';
import {
  HAT_IDS,
  HEAD_IDS,
  pictureOfPrize,
  portraitOf,
  PRIZE_IDS,
} from '../../../src/control/session/looks';
import { PAINTS } from '../../../src/control/session/paints';
import { blankShot, sight } from '../../../src/view/cameras/lens';
import { exhibitShot } from '../../../src/view/cameras/shots';
import { NECK } from '../../../src/view/cars/car-space';
import { PODIUM_STEPS, TURNTABLE } from '../../../src/view/cars/stands';
import {
  bustOf,
  HEAD_RIG,
  HEAD_SIZE,
  joinBusts,
  roofOf,
  tagInCast,
} from '../../../src/view/cast/head-model';
import { batchModel } from '../../../src/view/shading/batches';
import { diskAssets } from '../disk-assets';

const FOLDER = join(import.meta.dirname, '../../../assets');
const EVERYONE = [undefined, ...HEAD_IDS];
/** The winner's, on the podium. */
const HOP_METRES = 0.3;
const PIXELS = 30;
/** Two outlines share at most so much of what either covers. */
const MOST_ALIKE = 0.75;

/** From the front and as high as a match is watched, with the head as large as fits. */
function outlineOf(meshes: MeshData[]) {
  const triangles = meshes.flatMap(({ positions: at, indices }) => {
    const points = [...indices].map((i) => [
      at[3 * i],
      0.83 * at[3 * i + 1] - 0.56 * at[3 * i + 2],
    ]);
    return Array.from({ length: points.length / 3 }, (_, face) =>
      points.slice(3 * face, 3 * face + 3),
    );
  });
  const [xs, ys] = [0, 1].map((axis) => triangles.flat().map((point) => point[axis]));
  const middleOf = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  const spanOf = (values: number[]) => Math.max(...values) - Math.min(...values);
  const [middleX, middleY] = [middleOf(xs), middleOf(ys)];
  const step = Math.max(spanOf(xs), spanOf(ys)) / PIXELS;
  const covered = new Set<number>();
  for (let pixel = 0; pixel < PIXELS * PIXELS; pixel++) {
    const x = middleX + step * ((pixel % PIXELS) - PIXELS / 2 + 0.5);
    const y = middleY + step * (Math.floor(pixel / PIXELS) - PIXELS / 2 + 0.5);
    const sideOf = (a: number[], b: number[]) =>
      (b[0] - a[0]) * (y - a[1]) > (b[1] - a[1]) * (x - a[0]);
    if (triangles.some(([a, b, c]) => sideOf(a, b) && sideOf(b, c) && sideOf(c, a)))
      covered.add(pixel);
  }
  return covered;
}

describe("the cast's models", () => {
  let heads: ModelData;
  let hats: ModelData;
  before(async () => {
    const assets = diskAssets(FOLDER);
    [heads, hats] = await Promise.all(
      ['heads', 'hats'].map((name) => assets.model(`cast/${name}.obj`)),
    );
  });

  it('differ in outline at 30 px', () => {
    const outlines = EVERYONE.map((head) => outlineOf(bustOf({ head }, heads).head));
    const alike = outlines.flatMap((outline, a) =>
      outlines.slice(0, a).flatMap((other, b) => {
        const shared = [...outline].filter((pixel) => other.has(pixel)).length;
        const likeness = shared / (outline.size + other.size - shared);
        return likeness <= MOST_ALIKE ? [] : `${EVERYONE[a]} and ${EVERYONE[b]}: ${likeness}`;
      }),
    );
    expect(alike).to.eql([]);
  });

  it('have eyes, and a place for a hat, which takes off a crest', () => {
    for (const head of EVERYONE) {
      const { eye, perch, top, head: pieces } = bustOf({ head, hat: 'topper' }, heads, hats);
      expect(eye[1], head).to.be.within(0.3, perch[1]);
      expect(top, head).to.be.above(perch[1] + 0.5);
      expect(pieces.filter(({ name }) => /crest|perch/.test(name))).to.eql([]);
    }
  });

  it('fit in the picture in any hat, in the garage and on the top step', () => {
    const busts = EVERYONE.flatMap((head) =>
      [undefined, ...HAT_IDS].map((hat) => bustOf({ head, hat }, heads, hats)),
    );
    const tallest = busts
      .flatMap(({ head, hat }) => [...head, ...hat])
      .reduce(
        (top, { positions }) => Math.max(top, ...positions.filter((_, at) => at % 3 === 1)),
        0,
      );
    const floors = { turntable: TURNTABLE.height, podium: PODIUM_STEPS[0].height + HOP_METRES };
    // So wide that only the height counts.
    const lens = { across: 1, down: 0.3 };
    for (const kind of ['turntable', 'podium'] as const) {
      const shot = blankShot();
      exhibitShot(shot, lens, kind);
      const top = { x: 0, y: floors[kind] + NECK.y + HEAD_SIZE * tallest, z: 0 };
      expect(sight(shot, lens, top, { x: 0, y: 0 }).y, kind).to.be.below(1);
    }
  });

  it('are one draw call with twelve heads in hats, each in its own slot', () => {
    const busts = EVERYONE.map((head, at) => bustOf({ head, hat: HAT_IDS[at % 6] }, heads, hats));
    const { batches, attributes } = batchModel(joinBusts(busts, heads, hats), { tag: tagInCast });
    const tags = attributes.ambientAndTag.filter((_, at) => at % 4 === 3);
    expect(busts.every(({ hat }) => hat.length > 0)).to.equal(true);
    expect(batches).to.have.length(1);
    expect([...new Set(tags.map((tag) => Math.floor(tag / HEAD_RIG.SLOT)))]).to.eql([
      ...busts.keys(),
    ]);
  });

  it('sit on the roof of an imported model, and not on its aerial', () => {
    const roof = [-1, 0.7, -1, 1, 0.7, -1, 0, 0.7, 1];
    const aerial = [0, 0, -1, 0.1, 0, -1, 0, 2, -1];
    const mesh = { positions: new Float32Array([...roof, ...aerial]), indices: [0, 1, 2, 3, 4, 5] };
    expect(roofOf({ meshes: [mesh] } as never)).to.be.closeTo(0.7, 1e-6);
  });

  it('add little to the first download', () => {
    const files = ['obj', 'mtl'].map((ending) =>
      readFileSync(join(FOLDER, `cast/heads.${ending}`)),
    );
    expect(brotliCompressSync(Buffer.concat(files)).length).to.be.at.most(20_000);
  });

  it('have a picture for every driver and prize', () => {
    const names = [
      ...HEAD_IDS.map((head) => portraitOf({ look: { head }, paint: 0 })),
      ...PAINTS.map((_, paint) => portraitOf({ paint })),
      ...PRIZE_IDS.map(pictureOfPrize),
    ];
    expect(names.filter((name) => !existsSync(join(FOLDER, `choices/${name}.webp`)))).to.eql([]);
  });
});
