import { expect } from 'chai';
import { LEVEL_IDS } from '../../../../src/control/bots/levels';
import { CHALLENGES, starsEarned, starsMet } from '../../../../src/control/menus/cup/challenges';
import { openSolo, playSolo } from '../../../../tools/balance/solo';
import { CUP_STRINGS } from '../../../../src/control/words/cup';
import { HEAD_IDS } from '../../../../src/control/session/looks';
import { MODE_IDS } from '../../../../src/model/setup';
import { idleCommand } from '../../../../src/model/command';
import { clumsy } from '../../../../tools/balance/scripted-drivers';
import { sendOff, started } from '../../../model/scenes';

const [FIRST] = CHALLENGES;
const starsOf = (challenge, driver) =>
  starsEarned(challenge, playSolo({ ...challenge.plan, body: 'classic' }, driver), 0);

describe('the cup', () => {
  it('has eighteen challenges, whose rivals go from easy to expert', () => {
    expect(new Set(CHALLENGES.map(({ id }) => id)).size).to.equal(18);
    const levels = CHALLENGES.map(({ plan }) => LEVEL_IDS.indexOf(plan.difficulty));
    expect(levels).to.deep.equal(levels.toSorted()).and.include.members([0, 1, 2, 3]);
  });

  it('names in its goals the rivals who turn up', () => {
    const named = CHALLENGES.filter(({ plan, id }) => plan.bots === 1 && !/boost|ice/.test(id));
    for (const challenge of named) {
      const { name } = openSolo({ ...challenge.plan, body: 'classic' }).seats[1];
      for (const text of CUP_STRINGS[challenge.goal]) expect(text).to.include(name);
    }
  });

  it('has every rival at a stop, each really in that match and against the player', () => {
    for (const { id, plan, rival } of CHALLENGES) {
      const [player, ...bots] = openSolo({ ...plan, body: 'classic' }).seats;
      const foes = bots.filter(({ side }) => side === undefined || side !== player.side);
      expect(
        foes.map(({ look }) => look.head),
        id,
      ).to.include(rival);
    }
    expect([...new Set(CHALLENGES.map(({ rival }) => rival))]).to.have.members(HEAD_IDS);
  });

  it('visits every mode, and nine arenas', () => {
    const plans = CHALLENGES.map(({ plan }) => plan);
    expect(plans.map(({ mode }) => mode)).to.include.members(MODE_IDS);
    expect(new Set(plans.map(({ arena }) => arena)).size).to.equal(9);
  });

  it('opens with a challenge that a clumsy driver passes without boosting', () => {
    expect(starsOf(FIRST, clumsy(0, 1))).to.be.at.least(1);
  });

  for (const challenge of CHALLENGES) {
    it(`gives no star in ${challenge.id} for sitting still`, () => {
      expect(starsOf(challenge, idleCommand)).to.equal(0);
    });
  }

  it('gives no star before the end, or for a loss, and judges each by itself after a win', () => {
    const stars = (play) => {
      const state = started(2, { length: 2 });
      play(state);
      return starsMet(FIRST, state, 0);
    };
    const knock = (state, ...ids) => ids.forEach((id) => sendOff(state, [id], 1 - id));
    expect(stars((state) => knock(state, 1))).to.deep.equal([false, false, false]);
    expect(stars((state) => knock(state, 0, 0))).to.deep.equal([false, false, false]);
    expect(stars((state) => knock(state, 1, 0, 1))).to.deep.equal([true, true, false]);
    expect(stars((state) => knock(state, 1, 1))).to.deep.equal([true, true, true]);
  });
});
