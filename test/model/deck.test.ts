import { expect } from 'chai';
import fc from 'fast-check';
import { ARENAS, createArena } from '../../src/model/arenas';
import { createCar } from '../../src/model/car';
import {
  edgeDistance,
  goRoundGaps,
  isConvex,
  isRing,
  markHome,
  markRim,
  safeDistance,
} from '../../src/model/deck';
import { floorDistance } from '../../src/model/layout/polygons';
import { ARENA_IDS } from '../../src/model/setup';
import { anyAngle, between, forAll, put } from './scenes';

/** Checks something of every deck, whole or closing in, with a car somewhere on it. */
function onAnyDeck(check: (arena, car) => void) {
  const id = fc.constantFrom(...ARENA_IDS);
  const fields = { id, safeRadius: between(10, 16), angle: anyAngle, out: between(5, 8) };
  forAll(fields, ({ id, safeRadius, angle, out }) => {
    const car = put(createCar(0, 'classic', id), out * Math.sin(angle), out * Math.cos(angle));
    const arena = { ...createArena(id), safeRadius };
    fc.pre(safeDistance(arena, car.x, car.z) > 0.5);
    check(arena, car);
  });
}

describe('a deck', () => {
  it('measures to its edge as its polygons would, within 10 cm', () => {
    const fields = { id: fc.constantFrom(...ARENA_IDS), x: between(-20, 20), z: between(-20, 20) };
    const check = ({ id, x, z }) => {
      const [exact, quick] = [floorDistance(ARENAS[id], x, z), edgeDistance(createArena(id), x, z)];
      // Round a hexagon's corner the quick answer is to the nearer side, carried on.
      if (exact < 0 || id === 'hole') expect(quick * Math.sign(exact)).to.be.above(-0.1);
      else expect(quick).to.be.closeTo(exact, 0.1);
    };
    forAll(fields, check, 2000);
  });

  it('has its home well clear of every edge', () => {
    onAnyDeck((arena, car) => {
      const home = { x: NaN, z: NaN };
      markHome(arena, car, home);
      expect(safeDistance(arena, home.x, home.z)).to.be.above(2);
    });
  });

  it('marks its rim as far in as it is asked', () => {
    onAnyDeck((arena, car) => {
      const rim = { x: NaN, z: NaN };
      markRim(arena, car, 2, rim);
      expect(safeDistance(arena, rim.x, rim.z)).to.be.closeTo(2, isRing(arena) ? 1e-9 : 0.5);
    });
  });

  it('shows a way to the far side that stays on it, and is straight if it is convex', () => {
    onAnyDeck((arena, car) => {
      const mark = { x: -car.x, z: -car.z };
      goRoundGaps(arena, car, mark);
      if (isRing(arena) || isConvex(arena)) {
        expect(mark.x === -car.x && mark.z === -car.z).to.equal(isConvex(arena));
      }
      for (let share = 0; share <= 1; share += 0.05) {
        const [x, z] = [car.x + (mark.x - car.x) * share, car.z + (mark.z - car.z) * share];
        expect(safeDistance(arena, x, z)).to.be.above(0);
      }
    });
  });
});
