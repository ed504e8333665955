import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { dailyPlan, localDate } from '../../../../src/control/menus/cup/daily';
import { suits } from '../../../../src/model/modes/list';
import { openSolo } from '../../../../tools/balance/solo';
import { verdictOn } from '../../formats/saves/refusals';

const FIXTURE = new URL('../../../fixtures/daily/first-release.txt', import.meta.url);

describe('the daily challenge', () => {
  const daysFrom = (start: Date, length: number) =>
    Array.from({ length }, (_, day) =>
      localDate(new Date(start.getFullYear(), start.getMonth(), start.getDate() + day)),
    );

  it('is the match that the first release gave, with the same rivals, on its last 60 dates', () => {
    const matchOn = (date: string) => {
      const plan = dailyPlan(date);
      const rivals = openSolo(plan).seats.slice(1);
      const cars = rivals.map(({ name, body, bot }) => `${name}/${body}/${bot.temperament}`);
      return `${date} ${Object.values(plan).join(' ')} ${cars.join(' ')}`;
    };
    const released = readFileSync(FIXTURE, 'utf8').trim().split('\n');
    expect(daysFrom(new Date(2026, 9, 28), 60).map(matchOn)).to.deep.equal(released);
  });

  it('is the same for a later date in every release', () => {
    expect(dailyPlan('2027-01-01')).to.deep.equal({
      mode: 'survival',
      arena: 'tiles',
      bots: 7,
      difficulty: 'normal',
      seed: 3877169069,
      body: 'bruiser',
      pickups: true,
    });
  });

  it('goes through every mode and nine arenas in 40 days, in pairs that suit', () => {
    const plans = daysFrom(new Date(2026, 11, 27), 40).map(dailyPlan);
    expect(plans.filter(({ mode, arena }) => !suits(mode, arena))).to.deep.equal([]);
    expect(new Set(plans.map(({ mode, arena }) => `${mode} ${arena}`)).size).to.equal(4 * 8 + 1);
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
