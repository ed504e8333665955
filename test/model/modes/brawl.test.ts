import { expect } from 'chai';
import { ARENA_IDS } from '../../../src/model/setup';
import { standings, tieBreakOf } from '../../../src/model/standings';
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

  it('goes to the tie-breaks when no one leads after 45 s of sudden death', () => {
    const state = started(3, { mode: 'brawl', length: 1 });
    run(state, () => state.suddenDeath);
    state.cars[2].knockouts = 1;
    const ends = () => {
      for (const car of state.cars) car.score = 0;
      state.calmTicks = 0;
      return state.stage === 'finished';
    };
    expect(ticksUntil(state, ends)).to.equal(4500);
    expect(state.winner).to.equal(2);
    expect(tieBreakOf(state, standings(state)[1])).to.equal('knockouts');
  });

  it('ends within a minute of its clock on every arena, though six cars sit still', () => {
    for (const arena of ARENA_IDS) {
      const state = started(6, { mode: 'brawl', arena, length: 5 });
      expect(ticksUntil(state, () => state.stage === 'finished')).to.be.below(6500);
      expect(state.winner).to.equal(standings(state)[0].id);
    }
  });
});
