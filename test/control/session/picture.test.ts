import { expect } from 'chai';
import { soleLeaderIn, type Picture } from '../../../src/control/session/picture';
import { NOBODY } from '../../../src/model/events';

const leaderAt = (...scores: number[]) =>
  soleLeaderIn({ cars: scores.map((score) => ({ score })) } as Picture);

describe('the crown', () => {
  it('goes to a sole leader with points', () => {
    expect([leaderAt(1, 0), leaderAt(2, 2, 3, 1)]).to.deep.equal([0, 2]);
  });

  it('goes to no one in a tie, or for merely not having lost points', () => {
    for (const scores of [[0, 0], [3, 1, 3], [0, -1], [0]])
      expect(leaderAt(...scores)).to.equal(NOBODY);
  });
});
