import { expect } from 'chai';
import { createBot } from '../../../src/control/bots/bot';
import { seatsFor, setupFor } from '../../../src/control/session/plan';
import { TEAM_PAINTS } from '../../../src/control/session/paints';
import { idleCommand } from '../../../src/model/command';
import { step } from '../../../src/model/match';
import { EAST, put, started } from '../../model/scenes';

const football = (cars: number) => started(cars, { mode: 'football', arena: 'pitch' });

/** Bots drive these cars, and the rest hold `command`. Returns the events. */
function play(state, ticks: number, ids: number[], people = [], command = idleCommand()) {
  const bots = ids.map((carId) => createBot({ carId, level: 'hard', seed: 1, people }));
  const events = [];
  for (let tick = 0; tick < ticks && state.stage === 'playing'; tick++) {
    step(
      state,
      state.cars.map(({ id }) => bots[ids.indexOf(id)]?.(state) ?? command),
    );
    events.push(...state.events);
  }
  return events;
}

const kickers = (events) => events.filter(({ type }) => type === 'kick').map(({ car }) => car);

describe('A bot at football', () => {
  it('goes round a ball that lies toward its own goal, and scores at the other end', () => {
    const state = football(2);
    put(state.cars[1], 0, -9);
    put(state.cars[0], -4, 0, -EAST);
    state.ball.x = -9;
    const goal = play(state, 1200, [0]).find(({ type }) => type === 'goal');
    expect(goal).to.include({ side: 0, car: 0 });
  });

  it('leaves the ball to one of its side, while another keeps between it and the goal', () => {
    const state = football(6);
    for (const id of [1, 3, 5]) put(state.cars[id], 2 * id, -9);
    expect(new Set(kickers(play(state, 90, [0, 2, 4])))).to.eql(new Set([0]));
    expect(state.cars.some(({ x, z, side }) => side === 0 && x < -5 && Math.abs(z) < 4)).to.be.true;
  });

  function besidePerson() {
    const state = football(4);
    put(state.cars[0], -8, 0, EAST);
    put(state.cars[2], -6, 2.5, EAST);
    return state;
  }

  it('leaves a person the ball though it is a little nearer, but not a bot', () => {
    const creep = { throttle: 0.1, steer: 0, boost: false };
    expect(kickers(play(besidePerson(), 250, [2], [0], creep))).to.not.include(2);
    expect(kickers(play(besidePerson(), 250, [2], [], creep))).to.include(2);
  });

  it('stops waiting for a person who does not drive', () => {
    expect(kickers(play(besidePerson(), 700, [2], [0]))).to.include(2);
  });
});

describe('A bot on the hill', () => {
  it('knocks a parked car out of the ring, holds it, and follows it', () => {
    const state = started(2, { mode: 'hill' });
    put(state.cars[1], state.hill.x, state.hill.z);
    play(state, 2400, [0]);
    expect(state.cars[0].score).to.be.at.least(17);
    expect(state.cars[1].score).to.be.at.most(2);
  });
});

describe('The seats of a football match', () => {
  const seat = (cars: number[], bots: number) => {
    const plan = { mode: 'football', arena: 'pitch', bots, difficulty: 'easy', seed: 1 };
    const seats = seatsFor(
      plan,
      cars.map((car) => ({ car, driver: 'local', name: '', body: 'classic', paint: 0 })),
    );
    return { seats, sides: setupFor(plan, seats).sides };
  };

  it('are evened by a bot, up to six a side, in the teams’ colours', () => {
    for (const [bots, cars] of [
      [1, 2],
      [2, 4],
      [10, 12],
      [11, 12],
    ]) {
      const { seats, sides } = seat([0], bots);
      expect([0, 1].map((side) => sides.filter((each) => each === side).length)).to.eql([
        cars / 2,
        cars / 2,
      ]);
      expect(seats.map(({ paint }) => paint)).to.eql(sides.map((side) => TEAM_PAINTS[side]));
    }
  });

  it('spread the people over the sides, wherever they sit', () => {
    expect(seat([0, 2], 2).sides).to.eql([0, 0, 1, 1]);
  });
});
