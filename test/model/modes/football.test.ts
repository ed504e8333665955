import { expect } from 'chai';
import { cloneState } from '../../../src/model/copy';
import { edgeDistance } from '../../../src/model/deck';
import { NOBODY } from '../../../src/model/events';
import { hashState } from '../../../src/model/hash';
import { arenaSuiting, suits } from '../../../src/model/modes/list';
import { ARENA_IDS, MODE_IDS } from '../../../src/model/setup';
import { hasWon, pointsOf, standings, winningSide } from '../../../src/model/standings';
import {
  anyAngle,
  between,
  BOOST,
  EAST,
  forAll,
  FORWARD,
  ofType,
  put,
  run,
  scoresOf,
  started,
  ticksUntil,
  WEST,
} from '../scenes';

const match = (cars = 4, choices = {}) =>
  started(cars, { mode: 'football', arena: 'pitch', ...choices });

/** A match with its cars out of the way, along one rail. */
function openPitch(cars = 4, choices = {}) {
  const state = match(cars, choices);
  for (const car of state.cars) put(car, 3 * car.id - 8, -8.5);
  return state;
}

function playToGoal(state, ...held) {
  const events = run(state, () => state.stage !== 'playing', ...held);
  return ofType(events, 'goal');
}

/** A car drives the ball into the goal at +x, which side 1 defends. */
function shootEast(state, id: number) {
  Object.assign(state.ball, { x: 9, z: 0, vx: 0, vz: 0 });
  put(state.cars[id], 6, 0, EAST, 12);
  return playToGoal(state);
}

describe('football', () => {
  it('goes with the pitch, and nothing else does', () => {
    for (const mode of MODE_IDS) {
      const arenas = ARENA_IDS.filter((arena) => suits(mode, arena));
      expect(arenas).to.eql(ARENA_IDS.filter((id) => (id === 'pitch') === (mode === 'football')));
    }
    expect([
      arenaSuiting('football', 'ice'),
      arenaSuiting('duel', 'pitch'),
      arenaSuiting('hill', 'ice'),
    ]).to.eql(['pitch', 'canyon', 'ice']);
  });

  it('lines each side up in its own half, in turn or as the set-up says', () => {
    for (const sides of [undefined, [1, 1, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0]]) {
      const { cars, goals } = match(12, { sides });
      expect(cars.map(({ side }) => side)).to.eql(sides ?? cars.map(({ id }) => id % 2));
      for (const { x, side } of cars) expect(x * goals[side].x).to.be.above(0);
      expect(new Set(cars.map(({ x, z }) => `${x} ${z}`)).size).to.equal(12);
    }
  });

  it('sends the ball off faster than the car came, with a hop', () => {
    const state = openPitch();
    run(state, 20);
    put(state.cars[0], -2.6, 0, EAST, 12);
    const [kick] = ofType(run(state, 6, FORWARD), 'kick');
    expect(kick).to.include({ car: 0 });
    expect(state.ball.vx).to.be.above(16);
    expect(state.ball.y).to.be.above(0);
    expect(state.cars[0].struckTicks).to.equal(0);
  });

  it('scores for the whole side, credits the scorer, and kicks off again with the clock stopped', () => {
    const state = openPitch();
    expect(shootEast(state, 2)[0]).to.include({ side: 0, car: 2, isOwn: false });
    expect(scoresOf(state)).to.eql([1, 0, 1, 0]);
    expect(state.cars.map((car) => pointsOf(state, car))).to.eql([0, 0, 1, 0]);
    const { clockTicks } = state;
    run(state, 100);
    expect(state.ball.y).to.be.below(-5);
    const events = run(state, () => state.stage === 'playing');
    expect(events.map(({ type }) => type).slice(-2)).to.eql(['kick-off', 'count']);
    expect(state.clockTicks).to.equal(clockTicks);
    expect(state.ball).to.include({ x: 0, y: 0, z: 0, vx: 0, kicker: NOBODY });
  });

  it('counts an own goal against whoever drove it in', () => {
    const state = openPitch();
    expect(shootEast(state, 1)[0]).to.include({ side: 0, car: 1, isOwn: true });
    expect(state.cars[1]).to.include({ goals: 0, ownGoals: 1, score: 0 });
  });

  it('leaves a shot that glances in off the keeper with its kicker', () => {
    const state = openPitch();
    put(state.cars[1], 13.5, 1.9, WEST);
    expect(shootEast(state, 0)[0]).to.include({ car: 0, isOwn: false });
    expect(state.cars[1].z).to.be.above(1.9);
  });

  it('gives the goal to whoever knocks a defender into the ball', () => {
    const state = openPitch();
    Object.assign(state.ball, { x: 10, z: 0 });
    put(state.cars[1], 7, 0);
    put(state.cars[0], 4.5, 0, EAST, 14);
    expect(playToGoal(state)[0]).to.include({ car: 0, isOwn: false });
  });

  it('lets a car fall through a goal, at no cost, and come back', () => {
    const state = openPitch();
    put(state.cars[0], 14, 0, EAST, 12);
    expect(ofType(run(state, 40, FORWARD), 'fall')).to.have.length(1);
    run(state, () => state.cars[0].phase === 'driving');
    expect(scoresOf(state)).to.eql([0, 0, 0, 0]);
  });

  it('keeps the ball inside the rails however it is rammed', () => {
    forAll(
      { x: between(-10, 10), z: between(6, 8.7), heading: anyAngle },
      ({ x, z, heading }) => {
        const state = openPitch(2);
        Object.assign(state.ball, { x, z });
        put(
          state.cars[0],
          x + 2 * Math.sin(heading),
          z - 3,
          -0.6 * Math.sin(heading),
          20,
        ).heavyTicks = 500;
        for (let tick = 0; tick < 60; tick++) {
          run(state, 1, BOOST);
          expect(state.ball.z).to.be.below(8.8);
        }
      },
      15,
    );
  });

  it('has a pinned ball leap clear within five seconds, without a stream of kicks', () => {
    const state = openPitch();
    Object.assign(state.ball, { x: 0, z: 8.75 });
    put(state.cars[0], 0, 6.3);
    put(state.cars[1], -2.4, 8.75, EAST);
    put(state.cars[2], 2.4, 8.75, WEST);
    const events = run(state, 450, FORWARD, FORWARD, FORWARD);
    expect(Math.hypot(state.ball.x, state.ball.z - 8.75)).to.be.above(4);
    expect(ofType(events, 'kick')).to.have.length.below(15);
  });

  it('ends with the clock, and stands the winning side first with its scorer at its head', () => {
    const state = openPitch(4, { length: 2 });
    shootEast(state, 2);
    run(state, () => state.stage === 'finished');
    expect([state.winner, winningSide(state), state.suddenDeath]).to.eql([2, 0, false]);
    expect(standings(state).map(({ side }) => side)).to.eql([0, 0, 1, 1]);
    expect(state.cars.map(({ id }) => hasWon(state, id))).to.eql([true, false, true, false]);
  });

  it('plays a tie off to a golden goal', () => {
    const state = openPitch(4, { length: 1 });
    run(state, () => state.suddenDeath);
    shootEast(state, 1);
    expect([state.stage, winningSide(state)]).to.eql(['finished', 0]);
  });

  it('closes in, goals and all, and so ends though nobody drives', () => {
    const state = match(2, { length: 1 });
    const [{ x }] = state.goals;
    run(state, () => state.arena.radius < 16);
    expect(state.goals[0].x).to.be.within(x + 2, 0);
    expect(edgeDistance(state.arena, state.goals[0].x, 0)).to.be.within(0, 2);
    expect(ticksUntil(state, () => state.stage === 'finished')).to.be.below(4500);
  });

  it('gives a lone car a ball that comes back, and no score', () => {
    const state = openPitch(1);
    Object.assign(state.ball, { x: 15, vx: 10 });
    run(state, 100);
    expect(state.ball.y).to.be.below(0);
    run(state, 600);
    expect(state.ball).to.include({ x: 0, y: 0, z: 0 });
    expect([state.stage, state.cars[0].score]).to.eql(['playing', 0]);
  });

  it('plays on alike from a copy, through goals and kick-offs', () => {
    const state = match(2);
    run(state, 50, BOOST);
    const copy = cloneState(JSON.parse(JSON.stringify(state)));
    for (const each of [state, copy]) run(each, 900, BOOST);
    expect(state.round).to.be.above(1);
    expect(hashState(copy)).to.equal(hashState(state));
  });
});
