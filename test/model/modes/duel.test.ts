import { expect } from 'chai';
import { isMatchPoint } from '../../../src/model/match';
import { ARENA_IDS } from '../../../src/model/setup';
import { put, run, scoresOf, sendOff, started, ticksUntil } from '../scenes';

describe('a duel', () => {
  it('scores every fall for the rival, knocked off or not', () => {
    const state = started();
    sendOff(state, [1], 0);
    sendOff(state, [1]);
    expect(scoresOf(state)).to.deep.equal([2, 0]);
    expect(state.cars[0].knockouts).to.equal(1);
    expect(state.cars[1]).to.include({ falls: 2, ownFalls: 1 });
  });

  it('goes to the first with five', () => {
    const state = started();
    for (let point = 1; point <= 4; point++) {
      sendOff(state, [0], 1);
      expect(isMatchPoint(state)).to.equal(point === 4);
    }
    expect(sendOff(state, [0], 1)).to.deep.include({ type: 'finish', winner: 1 });
  });

  it('takes a lead to win', () => {
    const state = started(2, { length: 1 });
    sendOff(state, [0, 1]);
    expect(state.stage).to.equal('playing');
    sendOff(state, [1]);
    expect(state).to.include({ stage: 'finished', winner: 0 });
  });

  it('goes to sudden death on a tie at the last point, and to the tie-breaks 45 s later', () => {
    const state = started(2, { length: 1 });
    state.cars[1].hits = 100;
    expect(sendOff(state, [0, 1])).to.deep.include({ type: 'sudden-death' });
    const ends = () => {
      for (const car of state.cars)
        Object.assign(car, { score: 1, falls: 1, ownFalls: 1, knockouts: 0 });
      state.calmTicks = 0;
      return state.stage === 'finished';
    };
    expect(ticksUntil(state, ends)).to.equal(4500);
    expect(state.winner).to.equal(1);
  });

  it('warns when it stalls, closes in at 0.75 m/s from 15 s, and grows back after a fall', () => {
    const state = started();
    const { arena } = state;
    run(state, () => state.events.some(({ type }) => type === 'deck-warning'));
    expect(arena.safeRadius).to.be.below(arena.radius);
    expect(ticksUntil(state, () => arena.radius < 16)).to.equal(200);
    expect(state.clockTicks).to.be.closeTo(1500, 1);
    run(state, 400);
    expect(arena.radius).to.be.closeTo(13, 0.01);
    sendOff(state, [1]);
    run(state, 200);
    expect(arena).to.include({ radius: 16, safeRadius: 16 });
  });

  it('ends on every arena though nobody drives', () => {
    for (const arena of ARENA_IDS) {
      const state = started(2, { arena, length: 2 });
      run(state, () => state.stage === 'finished');
      expect(state.cars[state.winner].score).to.be.at.least(2);
    }
  });
});

describe('practice', () => {
  it('never closes in, scores or ends, in whatever mode it was asked for', () => {
    const state = started(1, { mode: 'survival' });
    sendOff(state, [0]);
    run(state, 300);
    put(state.cars[0], 15, 0);
    expect(run(state, 13_000)).to.be.empty;
    expect(state.stage).to.equal('playing');
    expect(state.cars[0]).to.include({ phase: 'driving', score: 0 });
  });
});
