import { join } from 'node:path';
import { expect } from 'chai';
import { diskAssets } from '../disk-assets';
import { ARENAS, createArena } from '../../../src/model/arenas';
import { edgeDistance } from '../../../src/model/deck';
import { createRandom, randomBetween } from '../../../src/model/random';
import { ARENA_IDS } from '../../../src/model/setup';
import { footprintOf } from '../../../src/view/world/obstacles';

const assets = diskAssets(join(import.meta.dirname, '../../../assets'));
const ROUNDING_METRES = 0.005;

/** An object's triangles that lie flat at the cars' level, as corners [x, z]. */
function levelTriangles({ meshes }, object) {
  return meshes
    .filter(({ name }) => name === object)
    .flatMap(({ positions, indices }) =>
      Array.from({ length: indices.length / 3 }, (_, face) =>
        [...indices.subarray(3 * face, 3 * face + 3)].map((at) =>
          positions.slice(3 * at, 3 * at + 3),
        ),
      ),
    )
    .filter((corners) => corners.every(([, y]) => y === 0))
    .map((corners) => corners.map(([x, , z]) => [x, z]));
}

/** The rim is modelled for one side, and drawn for all six. */
function floorOf(model) {
  const side = levelTriangles(model, 'rim');
  const rim = [0, 1, 2, 3, 4, 5].flatMap((sixth) => {
    const [sine, cosine] = [Math.sin((sixth * Math.PI) / 3), Math.cos((sixth * Math.PI) / 3)];
    const turned = ([x, z]) => [x * cosine + z * sine, z * cosine - x * sine];
    return side.map((corners) => corners.map(turned));
  });
  return [...levelTriangles(model, 'deck'), ...rim];
}

function sideOf(from, to, x, z) {
  return Math.sign((to[0] - from[0]) * (z - from[1]) - (to[1] - from[1]) * (x - from[0]));
}

function covers([a, b, c], x, z) {
  return Math.abs(sideOf(a, b, x, z) + sideOf(b, c, x, z) + sideOf(c, a, x, z)) === 3;
}

describe("an arena's model", () => {
  for (const id of ARENA_IDS) {
    it(`has one layer of floor where a car can drive in ${id}, and none elsewhere`, async () => {
      const floor = floorOf(await assets.model(`arenas/${id}.obj`));
      const arena = createArena(id);
      const random = createRandom(7);
      for (let trial = 0; trial < 1500; trial++) {
        const [x, z] = [randomBetween(random, -17, 17), randomBetween(random, -15, 15)];
        const inside = edgeDistance(arena, x, z);
        if (Math.abs(inside) < ROUNDING_METRES) continue;
        const layers = floor.filter((triangle) => covers(triangle, x, z)).length;
        expect(layers, `at ${x}, ${z}`).to.equal(inside > 0 ? 1 : 0);
      }
    });
  }

  for (const id of ARENA_IDS.filter((arena) => ARENAS[arena].obstacles.length > 0)) {
    it(`has an obstacle of the shape that cars hit in ${id}`, async () => {
      const [{ radius, halfLength }] = ARENAS[id].obstacles;
      const footprint = footprintOf(await assets.model(`arenas/${id}.obj`));
      expect(footprint.radius).to.be.closeTo(radius, 0.02);
      expect(footprint.reach).to.be.closeTo(radius + halfLength, 0.02);
    });
  }
});
