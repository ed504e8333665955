import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { expect } from 'chai';
import { PNG } from 'pngjs';
import type { MeshData, ModelData } from '../../../src/control/formats/cars/model-data';
import { diskAssets } from '../disk-assets';
import { CAR_HALF_LENGTH, CAR_RADIUS } from '../../../src/model/bodies';
import { BODY_IDS, MAX_CARS } from '../../../src/model/setup';
import { loadCarModel, SHAPES } from '../../../src/view/cars/car-model';
import { NUMBER_CELLS, SEAT_EYE } from '../../../src/view/cars/car-space';
import { MOST_PARACHUTES } from '../../../src/view/cars/fling';
import { HAT_IDS, HEAD_IDS } from '../../../src/control/session/looks';
import { PRIZE_CAPACITY } from '../../../src/view/cast/flourishes';
import { bustOf } from '../../../src/view/cast/head-model';
import { CAPACITY } from '../../../src/view/effects/bursts';
import { batchModel } from '../../../src/view/shading/batches';

const FOLDER = join(import.meta.dirname, '../../../assets');
const assets = diskAssets(FOLDER);
const BUDGET = { carTriangles: 2300, allTriangles: 40_000, bytes: 130_000 };
/** Fins and lamps may overhang the skirt by this much. */
const OVERHANG_METRES = 0.08;
/** A shadow, two rings, a shield and an arrow, of two triangles each. */
const MARKING_TRIANGLES = 10;

const pointsOf = (meshes: MeshData[]) =>
  meshes.flatMap(({ positions }) =>
    Array.from({ length: positions.length / 3 }, (_, at) => [
      ...positions.slice(3 * at, 3 * at + 3),
    ]),
  );
const trianglesOf = ({ meshes }: Pick<ModelData, 'meshes'>) =>
  meshes.reduce((sum, { indices }) => sum + indices.length / 3, 0);
const fromSpine = ([x, , z]: number[]) => Math.hypot(x, Math.max(Math.abs(z) - CAR_HALF_LENGTH, 0));

describe("the cars' models", () => {
  const cars: Record<string, ModelData> = {};
  before(async () => {
    for (const shape of SHAPES) cars[shape] = await loadCarModel(assets, shape);
  });

  for (const shape of [...BODY_IDS, 'chassis']) {
    it(`fit ${shape} to the capsule that collides, in one draw call and in budget`, () => {
      const reachOf = (wanted: (name: string) => boolean) =>
        Math.max(...pointsOf(cars[shape].meshes.filter(({ name }) => wanted(name))).map(fromSpine));
      expect(reachOf((name) => name === 'skirt')).to.be.closeTo(CAR_RADIUS, 0.005);
      expect(reachOf((name) => name !== 'pennant')).to.be.below(CAR_RADIUS + OVERHANG_METRES);
      expect(batchModel(cars[shape], {}).batches).to.have.length(1);
      expect(trianglesOf(cars[shape])).to.be.within(1, BUDGET.carTriangles);
    });
  }

  it('wear their stripes alike on both sides', () => {
    for (const body of ['classic', 'dart', 'bruiser']) {
      const { meshes, materials } = cars[body];
      const stripes = meshes.filter(({ material }) => materials[material].name === 'stripe');
      const across = pointsOf(stripes).map(([x]) => x);
      expect(across.reduce((sum, x) => sum + x) / across.length, body).to.be.closeTo(0, 0.01);
    }
  });

  it('differ in outline from the side, for those who cannot go by colour', () => {
    const outlines = BODY_IDS.map((body) => {
      const points = pointsOf(cars[body].meshes.filter(({ name }) => name === 'body'));
      const heightAt = (along: number) =>
        Math.max(0, ...points.filter(([, , z]) => Math.abs(z - along) < 0.2).map(([, y]) => y));
      return [-1, -0.6, -0.2, 0.2, 0.6, 1].map(heightAt);
    });
    outlines.forEach((outline, a) =>
      outlines.slice(0, a).forEach((other, b) => {
        const gap = Math.max(...outline.map((height, at) => Math.abs(height - other[at])));
        expect(gap, `${BODY_IDS[a]} and ${BODY_IDS[b]}`).to.be.above(0.25);
      }),
    );
  });

  it('have a different number for every car, and a blank cell', () => {
    const { width, data } = PNG.sync.read(readFileSync(join(FOLDER, 'cars/numbers.png')));
    const side = width / NUMBER_CELLS;
    const cells = Array.from({ length: MAX_CARS + 1 }, (_, number) => {
      const left = side * (number % NUMBER_CELLS);
      const top = width - side * (1 + Math.floor(number / NUMBER_CELLS));
      const isInked = (at: number) =>
        data[4 * ((top + Math.floor(at / side)) * width + left + (at % side))] < 128;
      return String([...Array(side * side).keys()].filter(isInked));
    });
    expect(cells[0]).to.equal('');
    expect(new Set(cells).size).to.equal(cells.length);
  });

  it('let the driver see the deck over the bonnet from 2.5 m on', () => {
    const ahead = pointsOf(cars['seat-view'].meshes).filter(([, , z]) => z > SEAT_EYE.z);
    const hiddenTo = ([, y, z]: number[]) => ((z - SEAT_EYE.z) * SEAT_EYE.y) / (SEAT_EYE.y - y);
    expect(Math.max(...ahead.map(([, y]) => y))).to.be.below(SEAT_EYE.y);
    expect(Math.max(...ahead.map(hiddenTo))).to.be.below(2.5);
  });

  it('stay in budget in a full match seen from the seat, with every pool full and every head in a hat', async () => {
    const heads = await assets.model('cast/heads.obj');
    const hats = await assets.model('cast/hats.obj');
    const most = (models: MeshData[][]) =>
      Math.max(...models.map((meshes) => trianglesOf({ meshes })));
    const heaviest =
      most(BODY_IDS.map((body) => cars[body].meshes)) +
      most([undefined, ...HEAD_IDS].map((head) => bustOf({ head }, heads).head)) +
      most(HAT_IDS.map((hat) => bustOf({ hat }, heads, hats).hat));
    expect(heaviest).to.be.at.most(BUDGET.carTriangles);
    const parachute = trianglesOf(await assets.model('props/extras.obj'));
    const total =
      MOST_PARACHUTES * parachute +
      MAX_CARS * (heaviest + MARKING_TRIANGLES) +
      trianglesOf(cars['seat-view']) +
      trianglesOf(await assets.model('props/pickups.obj')) +
      CAPACITY.smoke * trianglesOf(await assets.model('props/puff.obj')) +
      2 * (CAPACITY.sparks + CAPACITY.tracks + PRIZE_CAPACITY);
    expect(total).to.be.at.most(BUDGET.allTriangles);
  });

  it('are a small download', () => {
    // Quick, and never smaller than what the build writes.
    const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };
    const bytes = readdirSync(join(FOLDER, 'cars'))
      .map((file) => brotliCompressSync(readFileSync(join(FOLDER, 'cars', file)), { params }))
      .reduce((sum, { length }) => sum + length, 0);
    expect(bytes).to.be.at.most(BUDGET.bytes);
  });
});
