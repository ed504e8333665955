import { expect } from 'chai';
import fc from 'fast-check';
import { NOBODY } from '../../src/model/events';
import { startDrop } from '../../src/model/falling';
import { createMatch } from '../../src/model/match';
import { edgeDistance } from '../../src/model/deck';
import { ARENA_IDS } from '../../src/model/setup';
import { anySeed, apart, between, EAST, forAll, FORWARD, ofType, put, run } from './scenes';
import { sendOff, speedOf, started, ticksUntil, WEST } from './scenes';

function phaseAt(arena: string, radius: number, side: number, along: number, outward: number) {
  const corner = (i: number) => [Math.cos((i * Math.PI) / 3), Math.sin((i * Math.PI) / 3)];
  const [from, to, normal] = [corner(side), corner(side + 1), corner(side + 0.5)];
  const [x, z] = [0, 1].map(
    (i) => radius * (from[i] + (to[i] - from[i]) * along) + normal[i] * outward,
  );
  const state = started(1, { arena });
  put(state.cars[0], x, z);
  run(state, 1);
  return state.cars[0].phase;
}

describe('the edge', () => {
  for (const side of [0, 1, 2, 3, 4, 5]) {
    it(`puts a car out exactly when its centre crosses side ${side + 1} of the deck or hole`, () => {
      const check = ({ along }) => {
        expect(phaseAt('canyon', 16, side, along, -1e-6)).to.equal('driving');
        expect(phaseAt('canyon', 16, side, along, 1e-6)).to.equal('falling');
        expect(phaseAt('hole', 3, side, along, 1e-6)).to.equal('driving');
        expect(phaseAt('hole', 3, side, along, -1e-6)).to.equal('falling');
      };
      forAll({ along: between(0.001, 0.999) }, check, 20);
    });
  }

  it('lets a car keep its speed and fall on a parabola for 2 s', () => {
    const state = started(1);
    const car = put(state.cars[0], 15, 0, EAST, 12);
    run(state, () => car.phase === 'falling', FORWARD);
    run(state, 50);
    const firstDrop = car.y;
    run(state, 50, { throttle: -1, steer: 1 });
    expect(car.y / firstDrop).to.be.closeTo(4, 0.05);
    expect(car.vx).to.be.closeTo(12, 1e-3);
    expect(ticksUntil(state, () => car.phase === 'dropping')).to.equal(100);
  });

  it('gives the knock-out to the last car that hit within 3 s, and else to nobody', () => {
    const creditAfter = (ticks: number) => {
      const state = started(3);
      const [first, last, victim] = state.cars;
      put(victim, 0, 0, EAST);
      for (const hitter of [first, last]) {
        put(hitter, victim.x - 2.45, victim.z, EAST, 12 * (hitter.id + 1));
        run(state, 1);
        put(hitter, -10, 4 * hitter.id);
      }
      run(state, ticks, {}, {}, { throttle: -0.1 });
      victim.x = 30;
      return ofType(run(state, 1), 'fall')[0].by;
    };
    expect([290, 300].map(creditAfter)).to.deep.equal([1, NOBODY]);
  });
});

describe('a returning car', () => {
  it('shows its spot beforehand, well inside the edge and clear of everything', () => {
    forAll({ seed: anySeed, arena: fc.constantFrom(...ARENA_IDS) }, ({ seed, arena }) => {
      const state = started(3, { seed, arena });
      const [car, ...others] = state.cars;
      sendOff(state, [0]);
      run(state, () => car.phase === 'dropping');
      const { x, z } = car;
      const events = run(state, () => car.phase === 'driving');
      expect(events.filter((event) => event.car === 0)).to.deep.equal([{ type: 'land', car: 0 }]);
      expect(events.filter(({ type }) => type === 'hit')).to.be.empty;
      expect(car).to.include({ x, y: 0, z });
      expect(edgeDistance(state.arena, x, z)).to.be.above(3);
      for (const other of others) expect(apart(car, other)).to.be.above(3);
    });
  });

  it('is given 3 m of deck even round the hole, where few spots will do', () => {
    for (let seed = 0; seed < 500; seed++) {
      const bodies = Array(3).fill('classic');
      const state = createMatch({ mode: 'duel', arena: 'hole', seed, bodies, pickups: false });
      const [car] = state.cars;
      car.phase = 'falling';
      startDrop(state, car);
      expect(edgeDistance(state.arena, car.x, car.z), `seed ${seed}`).to.be.above(3);
    }
  });

  it('lands apart from others that return with it, on floor that still exists', () => {
    const fields = { seed: anySeed, arena: fc.constantFrom(...ARENA_IDS), radius: between(6, 12) };
    forAll(fields, ({ seed, arena, radius }) => {
      const state = started(12, { mode: 'brawl', seed, arena });
      state.arena.radius = state.arena.safeRadius = radius;
      sendOff(state, [...state.cars.keys()]);
      run(state, () => state.cars[0].phase === 'driving');
      for (const car of state.cars) {
        expect(car.phase).to.equal('driving');
        expect(edgeDistance(state.arena, car.x, car.z)).to.be.above(0.5);
        for (const other of state.cars.slice(0, car.id)) expect(apart(car, other)).to.be.above(2.4);
      }
    });
  });

  it('never lands on a car that parks on its spot, but eases it aside', () => {
    const near = between(-1, 1);
    forAll({ x: near, z: near, heading: between(0, 3) }, ({ x, z, heading }) => {
      const state = started();
      const [car, squatter] = state.cars;
      sendOff(state, [0]);
      run(state, () => car.phase === 'dropping');
      put(squatter, car.x + x, car.z + z, heading);
      run(state, () => car.y < 1.5);
      expect(apart(car, squatter)).to.be.at.least(1.59);
      expect(ofType(run(state, 20), 'hit')).to.be.empty;
    });
  });

  function landed() {
    const state = started();
    const [car, rival] = state.cars;
    sendOff(state, [0]);
    run(state, () => car.phase === 'driving');
    const { shieldTicks } = car;
    return { state, rival, car: Object.assign(put(car, 0, 0, EAST), { shieldTicks }) };
  }

  it('is shielded for 1.5 s, and a hit then hardly moves it', () => {
    const { state, car, rival } = landed();
    expect(car.shieldTicks).to.equal(150);
    put(rival, 2.45, 0, WEST, 12);
    run(state, 1);
    expect(rival.vx).to.be.above(8);
    expect(speedOf(car)).to.be.below(1.5);
    expect(car.struckTicks).to.equal(0);
  });

  it('loses the shield when it rams, and hits no harder for it', () => {
    const { state, car, rival } = landed();
    put(rival, 6, 0, WEST);
    run(state, () => car.hits > 0, FORWARD);
    expect(car.shieldTicks).to.equal(0);
    expect(rival.vx).to.be.below(12);
  });
});
