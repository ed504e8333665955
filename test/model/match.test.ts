import { expect } from 'chai';
import { ARENAS } from '../../src/model/arenas';
import { hashState } from '../../src/model/hash';
import { createMatch, step } from '../../src/model/match';
import { suits } from '../../src/model/modes/list';
import { createRandom, nextRandom, randomBetween } from '../../src/model/random';
import { ARENA_IDS, MODE_IDS } from '../../src/model/setup';
import type { MatchState } from '../../src/model/state';
import { BOOST, run, sendOff, setupFor, started } from './scenes';

function driveWildly(state: MatchState, seed: number) {
  const random = createRandom(seed);
  const whim = () => ({
    throttle: randomBetween(random, -0.3, 1),
    steer: randomBetween(random, -1, 1),
    boost: nextRandom(random) < 0.2,
  });
  for (let spell = 0; spell < 40; spell++) run(state, 30, ...state.cars.map(whim));
  return state;
}

describe('a match', () => {
  it('counts 3, 2, 1, go, a second apart, while the cars stand still', () => {
    const state = createMatch(setupFor(2));
    const cars = structuredClone(state.cars);
    const counts = [];
    while (state.stage === 'countdown') {
      for (const event of run(state, 1, BOOST)) counts.push([state.tick, event.number]);
    }
    expect(counts.join(' ')).to.equal('1,3 100,2 200,1 300,0');
    expect(state.cars).to.deep.equal(cars);
  });

  it('starts any number of cars clear of everything, and on a ring facing its centre', () => {
    for (const arena of ARENA_IDS) {
      for (let count = 1; count <= 12; count++) {
        const state = started(count, { arena });
        expect(run(state, 150)).to.be.empty;
        if (typeof ARENAS[arena].starts !== 'number') continue;
        for (const car of state.cars) {
          expect(Math.hypot(car.x, car.z)).to.be.closeTo(8, 1e-3);
          if (arena === 'hole') continue;
          expect(Math.hypot(car.x + 8 * car.noseX, car.z + 8 * car.noseZ)).to.be.below(1e-3);
        }
      }
    }
  });

  for (const mode of MODE_IDS) {
    it(`is plain data, whose clone plays a ${mode} on to the same last bit`, () => {
      for (const arena of ARENA_IDS.filter((id) => suits(mode, id))) {
        const state = driveWildly(started(6, { mode, arena, pickups: true }), 1);
        const clones = [structuredClone(state), JSON.parse(JSON.stringify(state))];
        const hash = hashState(driveWildly(state, 2));
        for (const clone of clones) expect(hashState(driveWildly(clone, 2))).to.equal(hash);
      }
    });
  }

  it('follows from its seed and commands alone', () => {
    const poses = (seed: number, commandSeed: number) =>
      driveWildly(started(4, { mode: 'brawl', seed }), commandSeed).cars;
    expect(poses(1, 1)).to.deep.equal(poses(1, 1));
    expect(poses(1, 1)).not.to.deep.equal(poses(2, 1));
    expect(poses(1, 1)).not.to.deep.equal(poses(1, 2));
  });

  it('has a hash that notices the last bit of a number', () => {
    const state = started();
    const hash = hashState(state);
    state.cars[0].z *= 1 + Number.EPSILON;
    expect(hashState(state)).not.to.equal(hash);
  });

  it('leaves the commands that it is given as they were', () => {
    const command = Object.freeze({ throttle: 0.123456, steer: 7, boost: true });
    const state = started();
    step(state, [command]);
    expect(state.cars[0].throttle).to.equal(16 / 127);
  });

  it('takes no more commands and scores no more falls once it is finished', () => {
    const state = started(2, { length: 1 });
    sendOff(state, [1], 0);
    run(state, 10, BOOST);
    state.cars[0].x = 30;
    expect(run(state, 300)).to.be.empty;
    expect(state.cars[0]).to.include({ boosts: 0, falls: 0, score: 1 });
    expect(state.winner).to.equal(0);
  });
});
