import { expect } from 'chai';
import fc from 'fast-check';
import { planFor } from '../../../src/control/session/choice';
import { drawParty, legAfter, partyStandings } from '../../../src/control/session/party-rounds';
import { suits } from '../../../src/model/modes/list';
import { ARENA_IDS } from '../../../src/model/setup';
import { started } from '../../model/scenes';

const CHOICE = {
  mode: 'party',
  arena: 'ice',
  difficulty: 'easy',
  body: 'classic',
  seed: 1,
  pickups: true,
} as const;

function finished(scores: number[], choices = {}) {
  const state = started(scores.length, { mode: 'brawl', ...choices });
  scores.forEach((score, car) => (state.cars[car].score = score));
  return Object.assign(state, { stage: 'finished', winner: scores.indexOf(Math.max(...scores)) });
}

describe('a party', () => {
  it('has three modes in three arenas that suit them, and opens where it is asked to', () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...ARENA_IDS), (seed, opening) => {
        const { rounds } = drawParty(seed, opening);
        expect(new Set(rounds.map(({ mode }) => mode)).size).to.equal(3);
        expect(new Set(rounds.map(({ arena }) => arena)).size).to.equal(3);
        expect(rounds.every(({ mode, arena }) => suits(mode, arena))).to.be.true;
        expect(rounds[0].arena).to.equal(opening);
      }),
      { seed: 1 },
    );
  });

  it('has an even number of cars from the start, unless one drives alone', () => {
    const carsOf = ([people, bots]) => people + planFor({ ...CHOICE, bots }, people).bots;
    expect(
      [
        [1, 0],
        [1, 2],
        [3, 0],
        [2, 2],
        [5, 11],
      ].map(carsOf),
    ).to.eql([1, 4, 4, 4, 12]);
  });

  it('gives points by place, in football by side, and adds them up', () => {
    const second = legAfter(drawParty(1, 'canyon'), finished([0, 7, 3, 5]));
    expect(second.points).to.eql([1, 4, 2, 3]);
    const teams = { mode: 'football', arena: 'pitch' };
    const third = legAfter(second, finished([2, 1, 2, 1], teams));
    expect(third.points).to.eql([5, 6, 6, 5]);
    expect(legAfter(third, finished([1, 2, 3, 4]))).to.be.undefined;
  });

  it('breaks a tie by the last round', () => {
    const leg = { ...drawParty(1, 'canyon'), index: 2, points: [3, 2] };
    expect(partyStandings(leg, finished([0, 1]))).to.eql([
      { car: 1, gained: 2, points: 4 },
      { car: 0, gained: 1, points: 4 },
    ]);
  });
});
