import { expect } from 'chai';
import { createBot } from '../../../src/control/bots/bot';
import { chaser } from '../../../src/control/bots/chaser';
import { boostLeavesDeck } from '../../../src/control/bots/edge-assist';
import { assumeHabits, isRunner } from '../../../src/control/bots/habits';
import { playMatch } from '../../../src/control/bots/headless-match';
import { markCutOff, watchForRunners } from '../../../src/control/bots/runners';
import { step } from '../../../src/model/match';
import { EVADERS } from '../../../tools/balance/evaders';
import { EAST, put, setupFor, started } from '../../model/scenes';

const lapper = EVADERS['middle laps'];

describe('a runner', () => {
  it('is told from the car that chases it within five seconds', () => {
    const state = started();
    const drivers = [lapper(0, 1), chaser(1)];
    const habits = drivers.map(assumeHabits);
    for (let tick = 0; tick < 500; tick++) {
      step(
        state,
        drivers.map((driver) => driver(state)),
      );
      watchForRunners(state, habits, 1);
    }
    expect(habits.map(isRunner)).to.deep.equal([true, false]);
  });

  it('is headed off on its curve, and never beyond the edge', () => {
    const { arena, cars } = started();
    const mark = { x: 0, z: 0 };
    // At 10 m/s, this much lock goes round the centre at 5 m.
    const runner = Object.assign(put(cars[0], 0, 5, EAST, 10), { steer: 0.44 });
    markCutOff(arena, put(cars[1], -4, 0, EAST), runner, 10, mark);
    expect(Math.hypot(mark.x, mark.z)).to.be.closeTo(5, 0.3);
    expect(mark.x).to.be.above(4);

    markCutOff(arena, cars[1], put(runner, 10, 0, EAST, 12), 10, mark);
    expect(mark.x).to.be.within(12, 16);
  });

  for (const mode of ['duel', 'survival']) {
    it(`loses at ${mode} to a hard bot, which never drives off`, () => {
      for (let seed = 1; seed <= 3; seed++) {
        const drivers = [lapper(0, seed), createBot({ carId: 1, level: 'hard', seed })];
        const end = playMatch(setupFor(2, { mode, seed, length: 3 }), drivers);
        expect([end.winner, end.cars[1].ownFalls]).to.deep.equal([1, 0]);
      }
    });
  }
});

describe('a boost along the rim', () => {
  it('is known to leave the deck when the car is skidding outward', () => {
    const { arena, cars } = started(2, { arena: 'ice' });
    const car = put(cars[0], -6, 12.5, EAST, 10);
    expect(boostLeavesDeck(arena, car)).to.equal(false);
    car.vz = 7;
    expect(boostLeavesDeck(arena, car)).to.equal(true);
  });
});
