import { expect } from 'chai';
import { standings } from '../../../src/model/standings';
import { run, scoresOf, sendOff, started, ticksUntil } from '../scenes';

describe('a brawl', () => {
  it('gives a point for a knock-out, and takes one for an own fall', () => {
    const state = started(3, { mode: 'brawl' });
    sendOff(state, [0], 2);
    sendOff(state, [1]);
    expect(scoresOf(state)).to.deep.equal([0, -1, 1]);
    expect(standings(state).map(({ id }) => id)).to.deep.equal([2, 0, 1]);
  });

  it('goes to the leader after two minutes', () => {
    const state = started(3, { mode: 'brawl' });
    state.cars[1].score = 50;
    expect(ticksUntil(state, () => state.stage === 'finished')).to.equal(12_000);
    expect(state.winner).to.equal(1);
  });

  it('goes to sudden death on a tie, until someone leads', () => {
    const state = started(3, { mode: 'brawl', length: 1 });
    expect(run(state, 200)).to.deep.equal([{ type: 'sudden-death' }]);
    sendOff(state, [0]);
    expect(state.stage).to.equal('playing');
    sendOff(state, [1], 2);
    expect(state).to.include({ stage: 'finished', winner: 2 });
  });
});
