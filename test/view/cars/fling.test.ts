import { expect } from 'chai';
import type { CarPicture } from '../../../src/control/session/picture';
import { createArena } from '../../../src/model/arenas';
import { edgeDistance } from '../../../src/model/deck';
import { APOTHEM } from '../../../src/model/hexagon';
import { createRandom, randomBetween } from '../../../src/model/random';
import { TUNING } from '../../../src/model/tuning';
import { Fling, placeOf } from '../../../src/view/cars/fling';

const point = () => ({ x: 0, y: 0, z: 0 });
const MOMENTS = Array.from({ length: 40 }, (_, step) => (step + 1) / 20);

/** A car that crossed the line at `z`, as the rules carry it. */
const falling = (z: number, vx: number, vz: number, seconds: number) =>
  ({
    phase: 'falling',
    phaseSeconds: seconds,
    x: vx * seconds,
    z: z + vz * seconds,
    vx,
    vz,
  }) as CarPicture;

describe('a flung car', () => {
  const edges = { canyon: 16 * APOTHEM, hole: -3 * APOTHEM } as const;
  for (const id of ['canyon', 'hole'] as const) {
    it(`leaves the ${id} deck where it crossed, rises, and comes down clear of it`, () => {
      const arena = createArena(id);
      for (const [vx, vz] of [
        [0, 0.1],
        [0, 22],
        [15, 1],
      ]) {
        const at = (seconds: number) =>
          placeOf(falling(edges[id], vx, vz, seconds), arena, point());
        expect(at(0)).to.deep.equal({ x: 0, y: 0, z: edges[id] });
        const path = MOMENTS.map(at);
        expect(Math.max(...path.map(({ y }) => y))).to.be.above(2);
        expect(path.at(-1)!.y).to.be.below(-8);
        for (const { x, z } of path.filter(({ y }) => y < 0))
          expect(edgeDistance(arena, x, z)).to.be.below(-2);
      }
    });
  }

  const gaps = [
    ['between two islands', 'islands'],
    ['where a tile is missing', 'tiles'],
  ] as const;
  for (const [where, id] of gaps) {
    it(`comes down through the gap ${where}, and never through the deck beyond`, () => {
      const arena = createArena(id);
      arena.tiles = arena.tiles.map((_, i) => (i % 7 === 3 ? TUNING.tileDropTicks : 0));
      const random = createRandom(3);
      for (let falls = 0; falls < 150;) {
        const [x, z, vx, vz] = [0, 0, 0, 0].map(() => randomBetween(random, -14, 14));
        const inside = edgeDistance(arena, x, z);
        if (inside > 0 || inside < -0.1) continue;
        falls++;
        const car = { ...falling(z, vx, vz, 1.35), x: x + vx * 1.35 };
        const place = placeOf(car, arena, point());
        expect(edgeDistance(arena, place.x, place.z), `from ${x}, ${z}`).to.be.below(-0.8);
      }
    });
  }

  it('leaves its driver floating gently down, the same from any picture of the fall', () => {
    const driverAt = (seen: number, seconds: number) =>
      new Fling()
        .follow(falling(edges.canyon, 3, 14, seen), createArena('canyon'))
        .driverAt(seconds, point());
    expect(driverAt(0.1, 1).y - driverAt(0.1, 2).y).to.be.within(1, 3);
    expect(driverAt(0.1, 2).z)
      .to.be.closeTo(driverAt(1.9, 2).z, 1e-9)
      .and.above(edges.canyon + 2);
  });
});
