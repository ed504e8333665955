import { expect } from 'chai';
import { ARENAS, isRailStanding } from '../../../src/model/arenas';
import { edgeDistance, perilDistance } from '../../../src/model/deck';
import { NOBODY } from '../../../src/model/events';
import { leastDistance } from '../../../src/model/layout/polygons';
import { collide } from '../../../src/model/physics/collisions';
import { drive } from '../../../src/model/physics/driving';
import { anyAngle, between, BOOST, forAll, ofType, put, run, started } from '../scenes';

const SECTION = ARENAS.corral.rails.findIndex(({ x, z }) => Math.abs(x) < 0.1 && z > 0);

function ram(state, speed: number) {
  put(state.cars[0], 0, 11.8, 0, speed);
  return run(state, 70);
}

describe('a rail', () => {
  it('throws a car back, a little slower', () => {
    const state = started(1, { arena: 'pitch' });
    const car = put(state.cars[0], 2, 8.7, 0, 10);
    expect(run(state, 1)[0]).to.include({ type: 'hit', car: 0, other: NOBODY });
    expect(car.vz).to.be.within(-7, -6);
  });

  it('stops a car at any speed and angle, in a match and in the long strides of a forecast', () => {
    const fields = { x: between(-9, 14), way: between(-0.7, 0.7), heading: anyAngle };
    forAll({ ...fields, speed: between(5, 60) }, ({ x, way, heading, speed }) => {
      for (const ticks of [1, 7]) {
        const state = started(1, { arena: 'pitch' });
        const car = put(state.cars[0], x, 6, heading);
        Object.assign(car, { vx: speed * Math.sin(way), vz: speed * Math.cos(way) });
        car.struckTicks = 99;
        for (let tick = 0; tick < 35 && car.vz > 0; tick += ticks) {
          drive(state, car, { throttle: 0, steer: 0, boost: false }, ticks);
          collide(state, ticks);
          expect(edgeDistance(state.arena, car.x, car.z)).to.be.above(1);
        }
      }
    });
  });

  it('holds a car that eleven heavy ones crush into a corner', () => {
    const state = started(12, { arena: 'pitch' });
    for (const car of state.cars) {
      const [x, z] = [12 - 2.6 * (car.id % 4), 7 - 2.6 * Math.floor(car.id / 4)];
      put(car, x, z, Math.atan2(13 - x, 10 - z)).heavyTicks = car.id * 100;
    }
    for (let tick = 0; tick < 100; tick++) {
      run(state, 1, ...state.cars.map(() => BOOST));
      for (const { x, z } of state.cars.filter(({ z }) => z > 5)) {
        expect(edgeDistance(state.arena, x, z)).to.be.above(1);
        expect(leastDistance(ARENAS.pitch.rails, x, z)).to.be.above(1);
      }
    }
  });

  it('leaves the goals open to cars', () => {
    const state = started(1, { arena: 'pitch' });
    put(state.cars[0], 15, 0, Math.PI / 2, 12);
    expect(run(state, 30).map(({ type }) => type)).to.deep.equal(['fall']);
  });
});

describe('a fence', () => {
  it('breaks at the third hard hit, lets that car through, and stands on either side', () => {
    const state = started(1, { arena: 'corral' });
    const types = [12, 12, 12].map((speed) => ram(state, speed).map(({ type }) => type));
    expect(types).to.deep.equal([['hit'], ['hit'], ['rail-break', 'fall']]);
    const broken = state.arena.rails.flatMap((_, i) => (isRailStanding(state.arena, i) ? [] : i));
    expect(broken).to.deep.equal([SECTION]);
  });

  it('is none the worse for a nudge, or for a hit in a forecast', () => {
    const state = started(1, { arena: 'corral' });
    put(state.cars[0], 0, 12.05, 0, 3);
    expect(ofType(run(state, 20), 'hit')).to.have.length(1);
    const car = put(state.cars[0], 0, 12.1, 0, 12);
    collide({ ...state, events: undefined });
    expect(car.vz).to.be.below(0);
    expect(state.arena.rails[SECTION]).to.equal(0);
  });

  it('makes an edge no peril until it is about to break, or the deck to close in', () => {
    const { arena } = started(1, { arena: 'corral' });
    expect(perilDistance(arena, 0, 14.5)).to.be.above(2);
    expect(perilDistance({ ...arena, safeRadius: 14.5 }, 0, 14.5)).to.be.below(0);
    arena.rails[SECTION] = 2;
    expect(perilDistance(arena, 0, 14.5)).to.be.below(0);
    expect(perilDistance(arena, 0, -14.5)).to.be.above(2);
  });

  it('goes with the deck under it', () => {
    const state = started(1, { arena: 'corral' });
    state.arena.radius = state.arena.safeRadius = 15.5;
    expect(ram(state, 12).map(({ type }) => type)).to.deep.equal(['fall']);
  });
});
