import { expect } from 'chai';
import { awardsOf } from '../../../../src/control/menus/match/awards';
import { MatchStats } from '../../../../src/control/menus/match/match-stats';
import { translate } from '../../../../src/control/words/message';
import { createMatch, step } from '../../../../src/model/match';
import { createRandom, nextRandom } from '../../../../src/model/random';
import { EAST, put, setupFor } from '../../../model/scenes';

/** A match that is watched from its countdown. */
function watched(cars: number, choices = {}) {
  const state = createMatch(setupFor(cars, { mode: 'brawl', ...choices }));
  const stats = new MatchStats(state);
  function play(ticks: number, commands = () => []) {
    for (let tick = 0; tick < ticks; tick++) {
      step(state, commands());
      stats.follow(state);
    }
  }
  while (state.stage === 'countdown') play(1);
  const awards = () => awardsOf(state, stats).map((award) => translate('en', award));
  return { state, stats, play, awards };
}

describe('Awards', () => {
  it('measure a shove from the hit to where the car goes over', () => {
    const { state, stats, play, awards } = watched(2);
    const [rammer, victim] = state.cars;
    put(rammer, 3, 0, EAST, 20);
    put(victim, 6.5, 0, EAST);
    while (rammer.hits === 0) play(1);
    const from = victim.x;
    while (victim.phase === 'driving' && victim.struckTicks > 0) play(1);
    const slid = victim.x - from;
    play(100);
    expect(stats.drivers[0].longestShove).to.be.closeTo(slid, 0.01).and.above(5);
    expect(awards()[0]).to.equal(`Longest shove, ${Math.round(slid)} m`);
  });

  it('call no one the best at what two are level on', () => {
    const { state, awards } = watched(2);
    for (const car of state.cars) car.knockouts = 3;
    expect(awards()).to.eql(['3 knock-outs', 'Finished #2']);
  });

  it('keep to what the rules count, once some of the play has gone unseen', () => {
    const { state, stats, play, awards } = watched(2);
    stats.drivers[0].longestShove = 9;
    state.cars[0].hits = 2;
    step(state, []);
    play(1);
    expect(awards()[0]).to.equal('Most hits, 2');
  });

  it('tell of goals and of the hill', () => {
    const football = watched(2, { mode: 'football', arena: 'pitch', sides: [0, 1] });
    football.state.cars[0].goals = 2;
    football.state.cars[1].ownGoals = 1;
    expect(football.awards()).to.eql(['Top scorer, 2', 'Scored an own goal']);
    const hill = watched(2, { mode: 'hill' });
    hill.state.cars[1].hillTicks = 1200;
    expect(hill.awards()[1]).to.equal('Longest reign, 12 s');
  });

  it('pass over a single payback or close call for something that is worth telling', () => {
    const { stats, awards } = watched(2);
    Object.assign(stats.drivers[0], { revenges: 1, escapes: 1, distance: 40 });
    expect(awards()[0]).to.equal('Longest drive, 40 m');
  });

  it('give no place of their own to those who share one with a team', () => {
    const { awards } = watched(4, { mode: 'football', arena: 'pitch', sides: [0, 1, 0, 1] });
    expect(awards().join()).not.to.contain('#');
  });

  it('are all different among twelve, whether they drive or not', () => {
    const { play, awards } = watched(12, { pickups: true });
    expect(new Set(awards()).size).to.equal(12);
    const random = createRandom(1);
    const wild = () => ({ throttle: 1, steer: 2 * nextRandom(random) - 1, boost: true });
    play(1500, () => Array.from({ length: 12 }, wild));
    expect(new Set(awards().map((award) => award.replace(/\d+/, ''))).size).to.be.at.least(10);
    expect(new Set(awards()).size).to.equal(12);
  });
});
