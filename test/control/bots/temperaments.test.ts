import { expect } from 'chai';
import { createBot } from '../../../src/control/bots/bot';
import { chooseQuarry } from '../../../src/control/bots/targets';
import { TEMPERAMENTS } from '../../../src/control/bots/temperaments';
import { idleCommand } from '../../../src/model/command';
import { edgeDistance } from '../../../src/model/deck';
import { step } from '../../../src/model/match';
import { put, started } from '../../model/scenes';

/** The path of a bot from (0, z) up to its first touch of a rival parked at (0, rivalZ). */
function approach(temperament: string, z: number, rivalZ: number, tick = 0) {
  const state = Object.assign(started(), { tick });
  put(state.cars[0], 0, rivalZ, Math.PI);
  const car = put(state.cars[1], 0, z, z < rivalZ ? 0 : Math.PI);
  const drive = createBot({ carId: 1, level: 'normal', temperament, seed: 1 });
  const path = [];
  while (car.creditTicks === 0 && path.length < 300) {
    step(state, [idleCommand(), drive(state)]);
    path.push({ x: car.x, z: car.z, room: edgeDistance(state.arena, car.x, car.z) });
  }
  return path;
}

const widthOf = (path) => Math.max(...path.map(({ x }) => Math.abs(x)));

describe('the temperaments', () => {
  it('send a charger straight in, where a flanker swings wide', () => {
    expect(widthOf(approach('charger', -11, 0))).to.be.below(1);
    expect(widthOf(approach('flanker', -11, 0))).to.be.above(2);
  });

  it('take a flanker round to the inside of a rival near the rim, to push it outward', () => {
    const hitsFrom = (temperament: string) => {
      const state = started();
      const rival = put(state.cars[0], 0, 9);
      const car = put(state.cars[1], -9, 9, Math.PI / 2);
      const drive = createBot({ carId: 1, level: 'easy', temperament, seed: 1 });
      while (car.creditTicks === 0) step(state, [idleCommand(), drive(state)]);
      return rival.vz / Math.hypot(rival.vx, rival.vz);
    };
    expect(hitsFrom('flanker')).to.be.above(0.5);
    expect(hitsFrom('charger')).to.be.below(0.3);
  });

  it('draw a baiter away to the rim, for part of every ten seconds', () => {
    const leastRoom = (tick: number) =>
      Math.min(...approach('baiter', -6, 2, tick).map(({ room }) => room));
    expect(leastRoom(600)).to.be.below(leastRoom(0) - 2);
  });

  it('pass over a rival in the thick of a fight, for a lone one further off', () => {
    const state = started(5);
    const car = put(state.cars[0], 0, 0, Math.PI / 2);
    [-3, 0, 3].forEach((x, i) => put(state.cars[i + 1], x, 6));
    put(state.cars[4], 0, -13);
    expect(chooseQuarry(state, car, TEMPERAMENTS.charger, []).id).to.equal(4);
  });

  it('have a vulture pass over a near rival for one at the rim', () => {
    const state = started(3);
    const car = put(state.cars[0], 0, 0);
    put(state.cars[1], 0, 4);
    put(state.cars[2], 13, 0);
    expect(chooseQuarry(state, car, TEMPERAMENTS.vulture, []).id).to.equal(2);
    expect(chooseQuarry(state, car, TEMPERAMENTS.charger, []).id).to.equal(1);
  });
});
