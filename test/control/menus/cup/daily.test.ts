import { expect } from 'chai';
import { dailyPlan, localDate } from '../../../../src/control/menus/cup/daily';
import { verdictOn } from '../../formats/saves/refusals';

describe('the daily challenge', () => {
  it('is the same for a date in every release', () => {
    expect(dailyPlan('2027-01-01')).to.deep.equal({
      mode: 'survival',
      arena: 'sweeper',
      bots: 7,
      difficulty: 'normal',
      seed: 3877169069,
      body: 'beetle',
      pickups: true,
    });
  });

  it('repeats no mix of mode, arena and car for 60 days', () => {
    const mixes = Array.from({ length: 60 }, (_, day) => {
      const { mode, arena, body } = dailyPlan(localDate(new Date(2028, 1, 1 + day)));
      return `${mode} ${arena} ${body}`;
    });
    expect(new Set(mixes).size).to.equal(60);
  });

  it('is harder at the weekend', () => {
    const levels = ['01', '02', '03', '04'].map((day) => dailyPlan(`2027-01-${day}`).difficulty);
    expect(levels).to.deep.equal(['normal', 'hard', 'hard', 'normal']);
  });

  it("turns over at the player's own midnight", () => {
    expect(localDate(new Date(2026, 11, 31, 23, 59))).to.equal('2026-12-31');
    expect(localDate(new Date(2027, 0, 1, 0, 0))).to.equal('2027-01-01');
  });

  it('has no match for a date that does not exist', () => {
    for (const date of ['2027-02-30', '2027-1-1', '2027', 'today', '']) {
      expect(
        verdictOn(() => dailyPlan(date)),
        date,
      ).to.equal('daily.badDate');
    }
  });
});
