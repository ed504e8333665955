import { expect } from 'chai';
import { createBot } from '../../../src/control/bots/bot';
import { createProspect, forecast } from '../../../src/control/bots/forecast';
import { assumeHabits } from '../../../src/control/bots/habits';
import { LEVELS } from '../../../src/control/bots/levels';
import { MANOEUVRES } from '../../../src/control/bots/manoeuvres';
import { TEMPERAMENTS } from '../../../src/control/bots/temperaments';
import { step } from '../../../src/model/match';
import { started } from '../../model/scenes';

function foresee(state, manoeuvres) {
  const [car, quarry, bystander] = state.cars;
  const tactic = {
    level: LEVELS.expert,
    temperament: TEMPERAMENTS.flanker,
    manoeuvre: manoeuvres[0],
    startTick: 0,
    jammed: true,
    boldness: 1,
    mayBoost: true,
    headingOff: state.tick % 80 === 0,
    prize: state.pickups[0],
    ring: undefined,
  };
  const prospects = manoeuvres.map((manoeuvre) =>
    Object.assign(createProspect(), { manoeuvre, startTick: state.tick }),
  );
  const outlook = { car, quarry, bystander, habits: state.cars.map(assumeHabits) };
  forecast(state, outlook, tactic, prospects, prospects.length);
  return prospects.map(({ outcome }) => outcome);
}

/** Less the pedal, which a struck car ignores. */
const gistOf = ({ cars, ticks, travel, prizeDistance }) =>
  JSON.stringify([cars.map((car) => ({ ...car, throttle: 0 })), ticks, travel, prizeDistance]);

describe('a forecast of many manoeuvres', () => {
  for (const arena of ['sweeper', 'tiles', 'corral'] as const) {
    it(`gives each the outcome that it has alone, in ${arena}`, () => {
      const state = started(3, { arena, mode: 'brawl' });
      const bots = state.cars.map(({ id }) => createBot({ carId: id, level: 'hard', seed: 1 }));
      let shared = 0;
      while (state.stageTicks < 1500) {
        step(
          state,
          bots.map((bot) => bot(state)),
        );
        if (state.tick % 40 !== 0 || state.cars[0].phase !== 'driving') continue;
        const together = foresee(state, MANOEUVRES);
        const alone = MANOEUVRES.flatMap((manoeuvre) => foresee(state, [manoeuvre]));
        expect(together.map(gistOf)).to.deep.equal(alone.map(gistOf));
        shared += together.length - new Set(together).size;
      }
      expect(shared).to.be.above(0);
    });
  }
});
