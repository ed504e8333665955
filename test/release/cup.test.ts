import { expect } from 'chai';
import { CHALLENGES } from '../../src/control/menus/cup/challenges';
import { EXPERT_TARGET, grade } from '../../tools/balance/cup';

const TRIES = 40;
const { passed, perfect } = EXPERT_TARGET;

describe(`the cup, over ${TRIES} tries by an expert`, function () {
  // A busy machine can take minutes, and a match that never ends throws by itself.
  this.timeout(0);

  for (const challenge of CHALLENGES) {
    it(`lets ${passed} % pass ${challenge.id}, and ${perfect} % win three stars`, () => {
      const percent = grade(challenge, 'expert', TRIES);
      expect(percent.passed).to.be.at.least(passed);
      expect(percent.perfect).to.be.at.least(perfect);
    });
  }
});
