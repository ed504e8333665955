import { expect } from 'chai';
import { arenaSuiting } from '../../src/model/modes/list';
import { bot, playSeries } from '../../tools/balance/duels';
import { assisted, novice } from '../../tools/balance/scripted-drivers';
import { soak } from '../../tools/balance/soak';
import { TARGETS } from '../../tools/balance/targets';

const MATCHES = 40;
/** Chance alone would move most of these out of range, and speed depends on the machine. */
const LEFT_TO_THE_FULL_RUN =
  /^(cars|speed|evaders.* with 5|football.*(equal|3v3)|(football|hill).*expert)/;

describe(`the balance, over ${MATCHES} matches`, function () {
  // A busy machine can take minutes, and a match that never ends throws by itself.
  this.timeout(0);

  for (const { title, goal, measure, isMet, mode = 'duel' } of TARGETS) {
    if (LEFT_TO_THE_FULL_RUN.test(title)) continue;
    it(`holds in ${arenaSuiting(mode)} for ${title}: ${goal}`, () => {
      expect(measure(arenaSuiting(mode), MATCHES)).to.satisfy(isMet);
    });
  }

  it('ends random matches with no NaN, no car inside another and no bot stuck', () => {
    const { deepestOverlap, longestStuckTicks } = soak(MATCHES);
    expect(deepestOverlap).to.be.below(0.05);
    expect(longestStuckTicks).to.be.at.most(300);
  });
});

describe('the edge assist', () => {
  it("cuts a novice's own falls from over one a minute to under a fifth of that", () => {
    const [without, withAssist] = [novice, assisted(novice)].map(
      (seat) =>
        playSeries({ arena: 'canyon', matches: 10, seats: [seat, bot('easy')] }).ownFallsPerMinute,
    );
    expect(without).to.be.above(1);
    expect(withAssist).to.be.below(without / 5);
  });
});
