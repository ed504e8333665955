import { expect } from 'chai';
import { BODIES } from '../../../src/model/bodies';
import { BODY_IDS } from '../../../src/model/setup';
import { BOOST, EAST, FORWARD, ofType, put, run, speedOf, started, ticksUntil } from '../scenes';

const DEGREE = Math.PI / 180;

function alone(choices = {}, speed = 0) {
  const state = started(1, choices);
  return { state, car: put(state.cars[0], -14, 0, EAST, speed) };
}

describe('driving', () => {
  it('answers a press on the next tick', () => {
    const { state, car } = alone();
    run(state, 1, { throttle: 1, steer: 1 });
    expect(car.x).to.be.above(-14);
    expect(car.heading).to.be.above(EAST);
  });

  it('nears a top speed of 12 m/s within 0.6 s, along the body', () => {
    const { state, car } = alone();
    run(state, 60, FORWARD);
    expect(car.vx).to.be.within(11.4, 12);
    run(state, 100, FORWARD);
    expect(car.vx).to.be.closeTo(12, 0.01);
    expect(car.z).to.be.closeTo(0, 1e-3);
  });

  it('reverses more slowly', () => {
    const { state, car } = alone();
    car.x = 10;
    run(state, 150, { throttle: -1 });
    expect(car.vx).to.be.closeTo(-8, 0.01);
  });

  it('turns on the spot at 260° a second, to the right for a positive steer', () => {
    const { state, car } = alone();
    run(state, 20, { steer: 1 });
    const from = car.heading;
    run(state, 10, { steer: 1 });
    expect((car.heading - from) / DEGREE).to.be.closeTo(26, 0.01);
    expect(car).to.include({ x: -14, z: 0 });
  });

  it('eases into a turn, so that a short press aims finely', () => {
    const { state, car } = alone();
    run(state, 6, { steer: 1 });
    run(state, 30);
    expect((car.heading - EAST) / DEGREE).to.be.within(2, 6);
  });

  it('loses 5 % of its speed a tick coasting, 8 % sideways and about 1 % while struck', () => {
    const loss = (motion: object) => {
      const { state, car } = alone();
      Object.assign(car, motion);
      run(state, 1);
      return 1 - speedOf(car) / 10;
    };
    expect(loss({ vx: 10 })).to.be.closeTo(0.05, 1e-4);
    expect(loss({ vz: 10 })).to.be.closeTo(0.08, 1e-4);
    expect(loss({ vz: 10, struckTicks: 9 })).to.be.closeTo(0.01, 0.002);
  });

  it('gains nothing from a command that is out of range, and ignores one that is no number', () => {
    const [fair, cheat, broken] = [alone(), alone(), alone()];
    run(fair.state, 30, { throttle: 1, steer: -1 });
    run(cheat.state, 30, { throttle: 50, steer: -Infinity });
    run(broken.state, 30, { throttle: NaN, steer: NaN });
    expect(cheat.car).to.deep.equal(fair.car);
    expect(broken.car).to.include({ x: -14, z: 0, heading: EAST });
  });
});

describe('a boost', () => {
  it('drives at 20 m/s for 0.35 s', () => {
    const { state, car } = alone();
    expect(run(state, 1, BOOST)).to.deep.equal([{ type: 'boost', car: 0 }]);
    run(state, 34, FORWARD);
    expect(car.vx).to.be.closeTo(20, 0.1);
    run(state, 10, FORWARD);
    expect(car.vx).to.be.below(17);
  });

  it('cools down for 2.5 s', () => {
    const { state, car } = alone();
    run(state, 1, BOOST);
    expect(ticksUntil(state, () => car.boosts === 2, { boost: true })).to.equal(250);
  });

  it('counts a press up to 250 ms early, and no earlier', () => {
    const boostsAfterPressAt = (cooldownTicks: number) => {
      const { state, car } = alone();
      car.cooldownTicks = cooldownTicks;
      run(state, 1, { boost: true });
      return ofType(run(state, 60), 'boost').length;
    };
    expect([25, 26].map(boostsAfterPressAt)).to.deep.equal([1, 0]);
  });

  it('is the end of a car that misses near the edge, however hard it brakes', () => {
    const { state, car } = alone();
    car.x = 10;
    run(state, 1, BOOST);
    run(state, 80, { throttle: -1 });
    expect(car.ownFalls).to.equal(1);
  });
});

describe('the four cars', () => {
  it('each beat every other at something', () => {
    for (const a of BODY_IDS) {
      for (const b of BODY_IDS.filter((id) => id !== a)) {
        const better = Object.entries(BODIES[a]).some(([key, value]) => value > BODIES[b][key]);
        expect(better, `${a} against ${b}`).to.be.true;
      }
    }
  });

  const bestAt = (trial: (body: string) => number) =>
    BODY_IDS.toSorted((a, b) => trial(b) - trial(a))[0];

  it('have the dart as the fastest', () => {
    const sprint = (body: string) => {
      const { state, car } = alone({ bodies: [body] });
      run(state, 100, FORWARD);
      return car.x;
    };
    expect(bestAt(sprint)).to.equal('dart');
  });

  it('have the beetle as the first to stop sliding', () => {
    const hold = (body: string) => {
      const { state, car } = alone({ bodies: [body] });
      Object.assign(car, { x: 0, vz: 10, struckTicks: 50 });
      run(state, 150);
      return -car.z;
    };
    expect(bestAt(hold)).to.equal('beetle');
  });

  it('have the bruiser as the hardest hitter', () => {
    const punch = (body: string) => {
      const state = started(2, { bodies: [body, 'classic'] });
      put(state.cars[0], 0, 0, EAST, 10);
      const victim = put(state.cars[1], 2.45, 0, EAST);
      run(state, 1);
      return victim.vx;
    };
    expect(bestAt(punch)).to.equal('bruiser');
  });
});
