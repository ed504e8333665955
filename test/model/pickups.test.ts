import { expect } from 'chai';
import { edgeDistance } from '../../src/model/deck';
import { ARENA_IDS } from '../../src/model/setup';
import { PICKUP_KINDS } from '../../src/model/setup';
import { EAST, ofType, put, run, speedOf, started, ticksUntil, WEST } from './scenes';

/** Car 0 stands at the centre, on a pick-up that it will collect on the next tick. */
function onPickup(kind: string, cars = 2) {
  const state = started(cars, { mode: 'brawl', pickups: true });
  state.pickups.push({ kind, x: 0, z: 0 });
  return { state, car: put(state.cars[0], 0, 0, EAST) };
}

describe('pick-ups', () => {
  it('of all three kinds appear on every deck, two at most, and never under a car', () => {
    for (const arena of ARENA_IDS) {
      const kinds = new Set();
      for (let seed = 1; seed <= 6; seed++) {
        const state = started(2, { arena, seed, pickups: true });
        for (let spell = 0; spell < 4; spell++, state.calmTicks = 0) {
          // Parked cars would drop through loose tiles, which have tests of their own.
          state.tileWear.fill(-Infinity);
          expect(run(state, 800)).to.be.empty;
        }
        expect(state.pickups).to.have.length(2);
        for (const { kind, x, z } of state.pickups) {
          kinds.add(kind);
          expect(edgeDistance(state.arena, x, z), arena).to.be.above(2);
        }
      }
      expect([...kinds]).to.have.members(PICKUP_KINDS);
    }
  });

  it('can be switched off', () => {
    const state = started(2, { pickups: false });
    run(state, 1200);
    expect(state.pickups).to.be.empty;
  });

  it('go to the nearer of two cars, once', () => {
    const { state, car } = onPickup('heavy');
    put(car, 0, 1.2, EAST);
    put(state.cars[1], 0, -1, EAST);
    expect(run(state, 5)).to.deep.equal([{ type: 'pickup', car: 1, kind: 'heavy', x: 0, z: 0 }]);
    expect(state.cars.map(({ collected }) => collected)).to.deep.equal([0, 1]);
  });

  it('go with the deck under them', () => {
    const { state } = onPickup('heavy');
    state.pickups[0].x = 15;
    state.arena.radius = 14;
    expect(ofType(run(state, 1), 'pickup')).to.be.empty;
    expect(state.pickups).to.be.empty;
  });

  it('make a heavy car win a head-on hit, for 6 s', () => {
    const { state, car } = onPickup('heavy');
    run(state, 1);
    car.vx = 12;
    const rival = put(state.cars[1], 2.5, 0, WEST, 12);
    run(state, 1);
    expect(speedOf(car)).to.be.below(2);
    expect(rival.vx).to.be.above(20);
    expect(ticksUntil(state, () => car.heavyTicks === 0)).to.equal(599);
  });

  it('refill the boost at once, and then four times as fast', () => {
    const { state, car } = onPickup('refill');
    car.cooldownTicks = 200;
    run(state, 2, { boost: true });
    expect(car.boosts).to.equal(1);
    expect(ticksUntil(state, () => car.cooldownTicks === 0)).to.be.closeTo(250 / 4, 1);
  });

  it('blast away cars within 8 m, the nearest hardest, but not a shielded one', () => {
    const { state, car } = onPickup('shockwave', 5);
    const near = put(state.cars[1], 3, 0);
    const charging = put(state.cars[2], -7, 0, EAST, 12);
    const far = put(state.cars[3], 0, 8.1);
    const shielded = Object.assign(put(state.cars[4], 0, -3), { shieldTicks: 50 });
    run(state, 1);
    expect(charging.vx).to.be.within(-near.vx, -5);
    expect([near.lastHitter, charging.lastHitter]).to.deep.equal([0, 0]);
    expect([car, far, shielded].map(speedOf)).to.deep.equal([0, 0, 0]);
  });
});
