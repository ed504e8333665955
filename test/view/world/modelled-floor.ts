import { floorDistance } from '../../../src/model/layout/polygons';
import { createRandom, randomBetween } from '../../../src/model/random';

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

/** A plain hexagon's rim is modelled for one side, and one tile for all. */
function floorOf(model, { tiles }) {
  const side = levelTriangles(model, 'rim');
  const rim = [0, 1, 2, 3, 4, 5].flatMap((sixth) => {
    const [sine, cosine] = [Math.sin((sixth * Math.PI) / 3), Math.cos((sixth * Math.PI) / 3)];
    const turned = ([x, z]) => [x * cosine + z * sine, z * cosine - x * sine];
    return side.map((corners) => corners.map(turned));
  });
  const paving = levelTriangles(model, 'tile').flatMap((corners) =>
    tiles.map((tile) => corners.map(([x, z]) => [tile.x + x, tile.z + z])),
  );
  return [...levelTriangles(model, 'deck'), ...rim, ...paving];
}

function sideOf(from, to, x, z) {
  return Math.sign((to[0] - from[0]) * (z - from[1]) - (to[1] - from[1]) * (x - from[0]));
}

function covers([a, b, c], x, z) {
  return Math.abs(sideOf(a, b, x, z) + sideOf(b, c, x, z) + sideOf(c, a, x, z)) === 3;
}

/** Spots where a model has not one layer of floor on the arena's deck, or has any off it. */
export function misplacedFloor(model, layout) {
  const floor = floorOf(model, layout);
  const random = createRandom(7);
  const anywhere = () => randomBetween(random, -layout.fullRadius - 1, layout.fullRadius + 1);
  const layersAt = (x, z) => floor.filter((triangle) => covers(triangle, x, z)).length;
  return Array.from({ length: 800 }, () => [anywhere(), anywhere()]).filter(([x, z]) => {
    const inside = floorDistance(layout, x, z);
    const isWrong = (aside) => layersAt(x + aside, z + aside / 3) !== (inside > 0 ? 1 : 0);
    // Rounding leaves hairs between tiles.
    return Math.abs(inside) > ROUNDING_METRES && isWrong(0) && isWrong(ROUNDING_METRES);
  });
}
