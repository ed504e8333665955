import { expect } from 'chai';
import { challengeScore } from '../../../../src/control/formats/links/score';
import { createMatch, step } from '../../../../src/model/match';
import { finish } from '../../../../src/model/stages';

function duelEnding(score: number, falls: number, seconds: number) {
  const state = createMatch({
    mode: 'duel',
    arena: 'canyon',
    seed: 1,
    bodies: ['classic', 'dart'],
    pickups: false,
  });
  Object.assign(state.cars[0], { score, falls });
  state.tick = seconds * 100;
  finish(state, score > falls ? 0 : 1);
  return state;
}

describe("a challenge's score", () => {
  it('is 100 a point less 20 a fall, and never under 0', () => {
    expect(challengeScore(duelEnding(3, 5, 90), 0)).to.equal(200);
    expect(challengeScore(duelEnding(0, 5, 90), 0)).to.equal(0);
  });

  it('adds 1,000 for a win, and 1 for each second under five minutes', () => {
    expect(challengeScore(duelEnding(5, 2, 90), 0)).to.equal(1670);
    expect(challengeScore(duelEnding(5, 2, 400), 0)).to.equal(1460);
  });

  it('stays put while the cars coast on after the finish', () => {
    const state = duelEnding(5, 2, 90);
    for (let tick = 0; tick < 300; tick++) step(state, []);
    expect(challengeScore(state, 0)).to.equal(1670);
  });
});
