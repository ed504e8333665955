import { expect } from 'chai';
import { chaser } from '../../../src/control/bots/chaser';
import { idleCommand } from '../../../src/model/command';
import { step } from '../../../src/model/match';
import { playSeries } from '../../../tools/balance/duels';
import { largestHeap } from '../../../tools/balance/heaps';
import { CHEAP_TRICKS } from '../../../tools/balance/scripted-drivers';
import { deepestOverlap } from '../../../tools/balance/soak';
import { watchForStuckCars } from '../../../tools/balance/stuck-cars';
import { put, started } from '../../model/scenes';

const sitter = CHEAP_TRICKS['sit still'];

// The targets themselves take many matches, and are checked in test/release.
describe('the measures of balance', () => {
  it('follow a driver as it changes ends', () => {
    const winsOf = (...seats) => playSeries({ arena: 'canyon', matches: 2, seats }).winPercent;
    expect([winsOf(chaser, sitter), winsOf(sitter, chaser)]).to.deep.equal([100, 0]);
  });

  it('time a car that sits still, and not one that drives', () => {
    const state = started();
    put(state.cars[0], 8, 0);
    put(state.cars[1], 0, -10);
    const stuck = watchForStuckCars();
    for (let tick = 0; tick <= 150; tick++) {
      step(state, [idleCommand(), { ...idleCommand(), throttle: 1 }]);
      stuck.watch(state);
    }
    expect(stuck.longestTicks[0]).to.equal(150);
    expect(stuck.longestTicks[1]).to.be.below(30);
  });

  it('count the cars in a chain as one heap, but for any that is off the deck', () => {
    const { cars } = started(5);
    [0, 6, 3, 9, 13].forEach((x, id) => put(cars[id], x, 0));
    expect(largestHeap(cars)).to.equal(4);
    cars[2].phase = 'falling';
    expect(largestHeap(cars)).to.equal(2);
  });

  it('find how far one car is inside another', () => {
    const { cars } = started();
    put(cars[0], 0, 0);
    put(cars[1], 1.5, 0);
    expect(deepestOverlap(cars)).to.be.closeTo(0.1, 1e-6);
  });
});
