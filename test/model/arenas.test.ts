import { expect } from 'chai';
import { NOBODY } from '../../src/model/events';
import { edgeDistance } from '../../src/model/deck';
import {
  anySeed,
  apart,
  EAST,
  forAll,
  FORWARD,
  put,
  run,
  sendOff,
  speedOf,
  started,
} from './scenes';

describe('the arenas', () => {
  it('let a car coast twice as far on ice', () => {
    const coast = (arena: string) => {
      const state = started(1, { arena });
      put(state.cars[0], 0, 0, EAST, 12);
      run(state, 400);
      return state.cars[0].x;
    };
    expect(coast('ice') / coast('canyon')).to.be.closeTo(2, 0.1);
  });

  function rebound(speed: number) {
    const state = started(1, { arena: 'pinball' });
    const car = put(state.cars[0], state.obstacles[1].x - 2.31, 0, EAST, speed);
    expect(run(state, 1)[0]).to.include({ type: 'hit', car: 0, other: NOBODY });
    return -car.vx;
  }

  it('throw a car back from a pinball bumper faster than it came, but never past a boost', () => {
    expect(rebound(10)).to.be.within(13, 14);
    expect(rebound(20)).to.be.closeTo(20, 1e-3);
  });

  it('swallow a car that drives straight across the hole', () => {
    const state = started(1, { arena: 'hole' });
    put(state.cars[0], 0, -8);
    run(state, () => state.cars[0].phase === 'falling', FORWARD);
    expect(state.cars[0].z).to.be.closeTo(-3 * Math.cos(Math.PI / 6), 0.15);
  });

  it('start cars round the hole in pairs that can drive straight at each other', () => {
    for (const count of [2, 4, 6, 12]) {
      const state = started(count, { arena: 'hole' });
      const flatOut = state.cars.map(() => FORWARD);
      const events = run(state, () => state.cars.every((car) => car.creditTicks > 0), ...flatOut);
      expect(events.map(({ type }) => type)).to.deep.equal(Array(count / 2).fill('hit'));
    }
  });

  it("return a car to its rival's side of the hole, facing that way", () => {
    forAll({ seed: anySeed }, ({ seed }) => {
      const state = started(2, { arena: 'hole', seed });
      const [car, rival] = state.cars;
      sendOff(state, [0]);
      run(state, () => car.phase === 'driving');
      expect(apart(car, rival)).to.be.below(7);
      expect((rival.x - car.x) * car.noseX + (rival.z - car.z) * car.noseZ).to.be.above(0);
    });
  });

  it('swat a parked car with the sweeper arm, which never slows', () => {
    const state = started(1, { arena: 'sweeper' });
    const [arm] = state.obstacles;
    const { spin } = arm;
    const car = put(state.cars[0], 0, 4.5);
    run(state, () => speedOf(car) > 0);
    expect(speedOf(car)).to.be.above(4);
    expect(arm).to.include({ x: 0, z: 0, spin });
  });

  for (const arena of ['pinball', 'sweeper']) {
    it(`leave nothing of ${arena} hanging in the air as the deck closes in`, () => {
      const state = started(2, { arena });
      while (state.arena.radius > 3) {
        state.cars.forEach((car) => (put(car, 0, 0).phase = 'out'));
        run(state, 10);
        for (const { x, z, radius, halfLength } of state.obstacles) {
          if (radius > 0) expect(edgeDistance(state.arena, x, z)).to.be.above(radius + halfLength);
        }
      }
    });
  }
});
