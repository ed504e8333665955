import { expect } from 'chai';
import { NOBODY } from '../../../src/model/events';
import { put, run, scoresOf, sendOff, started } from '../scenes';

const survival = (cars: number, length?: number) => started(cars, { mode: 'survival', length });

describe('survival', () => {
  it('lets no car return, and gives a point for each rival outlasted', () => {
    const state = survival(4);
    sendOff(state, [0]);
    sendOff(state, [1], 2);
    run(state, 500);
    expect(state.cars.map(({ phase }) => phase).join()).to.equal('out,out,driving,driving');
    expect(scoresOf(state)).to.deep.equal([0, 1, 2, 2]);
  });

  it('crumbles ring by ring, each after 2 s of warning, and is gone within a minute', () => {
    const state = survival(2);
    const rings = [];
    let warnedAt = NaN;
    while (state.stage === 'playing') {
      put(state.cars[0], 0, 0.81, Math.PI / 2);
      put(state.cars[1], 0, -0.81, Math.PI / 2);
      for (const event of run(state, 1)) {
        if (event.type === 'deck-warning') warnedAt = state.tick;
        if (event.type !== 'crumble') continue;
        expect(state.tick - warnedAt).to.equal(200);
        rings.push(event.innerRadius);
      }
    }
    expect(rings).to.deep.equal([14, 12, 10, 8, 6, 4, 2, 0]);
    expect(state.clockTicks).to.be.within(3000, 6000);
  });

  it('starts the next round on a whole deck, with everyone back and the scores kept', () => {
    const state = survival(2);
    state.arena.radius = 12;
    expect(sendOff(state, [0])).to.deep.include({ type: 'round-over', winner: 1 });
    run(state, () => state.stage === 'playing');
    expect(state.round).to.equal(2);
    expect(state.arena.radius).to.equal(16);
    expect(state.cars[0].phase).to.equal('driving');
    expect(scoresOf(state)).to.deep.equal([0, 1]);
  });

  it('gives nobody a round whose last cars fall together', () => {
    const state = survival(2);
    expect(sendOff(state, [0, 1])).to.deep.include({ type: 'round-over', winner: NOBODY });
    expect(scoresOf(state)).to.deep.equal([0, 0]);
  });

  it('ends after three rounds, or sooner once the leader cannot be caught', () => {
    const play = (losers: number[]) => {
      const state = survival(2);
      for (const loser of losers) sendOff(state, [loser]);
      return state;
    };
    expect(play([0, 1, 1])).to.include({ stage: 'finished', round: 3, winner: 0 });
    expect(play([0, 0])).to.include({ stage: 'finished', round: 2, winner: 1 });
  });
});
