import { expect } from 'chai';
import { soak } from '../../../tools/balance/soak';
import { TARGETS } from '../../../tools/balance/targets';

/** Rows that take many matches to settle, which only `npm run balance` measures. */
const NEEDS_MANY = /^(cars|speed)|novice|beats the/;

describe('a quick cut of the balance table', () => {
  for (const { title, goal, measure, isMet } of TARGETS) {
    if (NEEDS_MANY.test(title)) continue;
    it(`holds in the canyon for ${title}: ${goal}`, () => {
      const costly = /expert|survival/.test(title);
      expect(measure('canyon', costly ? 2 : 8)).to.satisfy(isMet);
    });
  }

  it('plays random matches to their end with no NaN, no car inside another and no bot stuck', () => {
    const { deepestOverlap, longestStuckTicks } = soak(3);
    expect(deepestOverlap).to.be.below(0.05);
    expect(longestStuckTicks).to.be.at.most(300);
  });
});
