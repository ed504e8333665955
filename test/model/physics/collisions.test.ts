import { expect } from 'chai';
import fc from 'fast-check';
import { massOf } from '../../../src/model/car';
import { collide } from '../../../src/model/physics/collisions';
import { CAR_INERTIA } from '../../../src/model/physics/shapes';
import { BODY_IDS } from '../../../src/model/setup';
import type { Car } from '../../../src/model/state';
import { TUNING } from '../../../src/model/tuning';
import { deepestOverlap } from '../../../tools/balance/soak';
import { anyAngle, anySeed, between, BOOST, EAST, forAll, ofType } from '../scenes';
import { put, run, speedOf, started, WEST } from '../scenes';

const anyBodies = (count: number) =>
  fc.array(fc.constantFrom(...BODY_IDS), { minLength: count, maxLength: count });

function totals(cars: Car[]) {
  const sum = (term) => cars.reduce((total, car) => total + massOf(car) * term(car), 0);
  return {
    momentumX: sum((car) => car.vx),
    momentumZ: sum((car) => car.vz),
    energy: sum((car) => speedOf(car) ** 2 + CAR_INERTIA * car.spin ** 2) / 2,
  };
}

/** A car runs into one that stands 2.5 m east of it, and both are left to slide. */
function ram(speed: number, offset = 0) {
  const state = started();
  put(state.cars[0], -7.5, 0, EAST, speed);
  const victim = put(state.cars[1], -5, offset, EAST);
  const [hit] = ofType(
    run(state, () => victim.creditTicks > 0, { throttle: speed / TUNING.topSpeed }),
    'hit',
  );
  return { state, victim, hit };
}

describe('a collision', () => {
  it('swaps the velocities of equal cars that meet head-on', () => {
    forAll({ heading: anyAngle, mine: between(3, 40), theirs: between(0, 40) }, (sample) => {
      const state = started();
      const a = put(state.cars[0], 0, 0, sample.heading, sample.mine);
      const b = put(
        state.cars[1],
        a.noseX * 2.39,
        a.noseZ * 2.39,
        a.heading + Math.PI,
        sample.theirs,
      );
      const before = [b.vx, b.vz, a.vx, a.vz, 0, 0];
      collide(state);
      const after = [a.vx, a.vz, b.vx, b.vz, a.spin, b.spin];
      after.forEach((value, i) => expect(value).to.be.closeTo(before[i], 1e-3));
    });
  });

  it('keeps momentum and adds no energy, whatever the cars and however they meet', () => {
    const [place, speed] = [between(-1.5, 1.5), between(-25, 25)];
    const pose = fc.record({ x: place, z: place, vx: speed, vz: speed, spin: between(-9, 9) });
    const poses = fc.array(fc.tuple(pose, anyAngle), { minLength: 4, maxLength: 4 });
    forAll({ bodies: anyBodies(4), poses, heavyTicks: fc.nat(1) }, (sample) => {
      const state = started(4, { bodies: sample.bodies });
      sample.poses.forEach(([motion, heading], id) => {
        Object.assign(put(state.cars[id], 0, 0, heading), motion);
      });
      state.cars[0].heavyTicks = sample.heavyTicks;
      const before = totals(state.cars);
      collide(state);
      const after = totals(state.cars);
      expect(state.cars.some((car) => car.creditTicks > 0)).to.be.true;
      expect(after.momentumX).to.be.closeTo(before.momentumX, 1e-9);
      expect(after.momentumZ).to.be.closeTo(before.momentumZ, 1e-9);
      expect(after.energy).to.be.at.most(before.energy + 1e-9);
    });
  });

  it('is never missed by cars that both fly at twice the speed of a boost', () => {
    const fields = { gap: between(3, 6), offset: between(-0.5, 0.5), a: anyAngle, b: anyAngle };
    forAll(fields, ({ gap, offset, a, b }) => {
      const state = started();
      const flying = { vx: 2 * TUNING.boostSpeed, struckTicks: 60 };
      const left = Object.assign(put(state.cars[0], 0, 0, a), flying);
      const right = Object.assign(put(state.cars[1], gap, offset, b), flying, { vx: -flying.vx });
      run(state, () => state.events.some(({ type }) => type === 'hit') || left.x > right.x);
      expect(left.x).to.be.below(right.x);
      expect(left.vx).to.be.below(flying.vx - 10);
    });
  });

  it('stops a car at that speed from passing through the sweeper arm', () => {
    forAll({ gap: between(3, 4), x: between(-3, 3), heading: anyAngle }, ({ gap, x, heading }) => {
      const state = started(1, { arena: 'sweeper' });
      const car = put(state.cars[0], x, -gap, heading);
      Object.assign(car, { vz: 2 * TUNING.boostSpeed, struckTicks: 60 });
      run(state, 20);
      expect(car.z).to.be.below(0);
    });
  });

  it('leaves under 5 cm of overlap when twelve cars pile up and keep pushing', () => {
    const check = ({ bodies, seed }) => {
      const state = started(12, { mode: 'brawl', bodies, seed });
      let deepest = 0;
      for (let tick = 0; tick < 400; tick++) {
        const inward = ({ x, z, noseX, noseZ }) => ({ ...BOOST, steer: z * noseX - x * noseZ });
        run(state, 1, ...state.cars.map(inward));
        deepest = Math.max(deepest, deepestOverlap(state.cars));
      }
      expect(Math.min(...state.cars.map((car) => car.lastHitter))).to.be.at.least(0);
      expect(deepest).to.be.below(0.05);
    };
    forAll({ bodies: anyBodies(12), seed: anySeed }, check, 12);
  });

  it('carries a car about 6.5 m after a full hit', () => {
    const { state, victim } = ram(12);
    const from = victim.x;
    run(state, 200);
    expect(victim.x - from).to.be.closeTo(6.5, 0.5);
  });

  it('takes grip for up to 0.65 s, and is reported, in proportion to the speed', () => {
    const [soft, full] = [ram(6), ram(12)];
    expect(full.victim.struckTicks).to.equal(65);
    expect(soft.victim.struckTicks).to.be.closeTo(65 / 2, 1);
    expect(full.hit).to.include({ car: 0, other: 1 });
    expect(full.hit.strength).to.be.closeTo(2 * soft.hit.strength, 0.01);
  });

  it('takes the throttle from a struck car, but not the steering', () => {
    const { state, victim } = ram(12);
    const coasting = structuredClone(state);
    run(coasting, 40);
    run(state, 40, {}, { ...BOOST, steer: 1 });
    expect(speedOf(victim)).to.be.closeTo(speedOf(coasting.cars[1]), 1e-3);
    expect(victim.heading - coasting.cars[1].heading).to.be.above(1);
  });

  it('spins a car that is hit off centre', () => {
    expect(ram(12).victim.spin).to.be.closeTo(0, 1e-3);
    expect(Math.abs(ram(12, 0.8).victim.spin)).to.be.above(1);
  });

  it('lets two cars lean on each other with no jitter and no hits', () => {
    const state = started();
    put(state.cars[0], -1.2, 0, EAST);
    put(state.cars[1], 1.2, 0, WEST);
    const gently = { throttle: 0.5 };
    expect(run(state, 50, gently, gently)).to.be.empty;
    expect(speedOf(state.cars[0])).to.be.below(0.01);
  });
});
