import { expect } from 'chai';
import { createBot } from '../../../src/control/bots/bot';
import { chaser } from '../../../src/control/bots/chaser';
import { playMatch } from '../../../src/control/bots/headless-match';
import { LEVEL_IDS, LEVELS } from '../../../src/control/bots/levels';
import { ROSTER } from '../../../src/control/bots/roster';
import { markRival } from '../../../src/control/bots/steering';
import { openSolo, playSolo } from '../../../tools/balance/solo';
import { idleCommand } from '../../../src/model/command';
import { hashState } from '../../../src/model/hash';
import { step } from '../../../src/model/match';
import { BOOST, EAST, put, setupFor, started, WEST } from '../../model/scenes';

const BRAWL = {
  mode: 'brawl',
  arena: 'canyon',
  bots: 11,
  difficulty: 'normal',
  seed: 1,
  body: 'dart',
  pickups: true,
  length: 20,
} as const;

const botOf = (level, temperament = 'charger') =>
  createBot({ carId: 1, level, temperament, seed: 1 });

function play(state, ticks: number, drivers, until = () => false) {
  for (let tick = 0; tick < ticks && !until(); tick++) {
    step(
      state,
      drivers.map((driver) => driver(state)),
    );
  }
}

describe('a bot', () => {
  it('never changes the match that it looks at', () => {
    const state = started(2, { arena: 'sweeper', pickups: true });
    const bot = botOf('expert');
    const checked = () => {
      const hash = hashState(state);
      const command = bot(state);
      expect(hashState(state)).to.equal(hash);
      return command;
    };
    play(state, 300, [chaser(0), checked]);
  });

  for (const level of LEVEL_IDS) {
    it(`brakes for the edge and the hole, at ${level}`, () => {
      for (const heading of [EAST, WEST]) {
        const state = started(2, { arena: 'hole' });
        const car = put(state.cars[1], 9, 0, heading, 12);
        play(state, 100, [idleCommand, botOf(level)]);
        expect(car.falls).to.equal(0);
      }
    });
  }

  it('drives the same while other matches are played in between', () => {
    const begin = (arena) => {
      const state = started(3, { arena, pickups: true });
      const drivers = state.cars.map(({ id }) => createBot({ carId: id, level: 'hard', seed: 1 }));
      return { state, tick: () => play(state, 1, drivers) };
    };
    const [alone, shared, other] = [begin('hole'), begin('hole'), begin('pinball')];
    for (let tick = 0; tick < 400; tick++) alone.tick();
    for (let tick = 0; tick < 400; tick++) {
      shared.tick();
      other.tick();
    }
    expect(hashState(shared.state)).to.equal(hashState(alone.state));
  });

  it('gets out of the way of a boost that would knock the chaser off', () => {
    const fallsOf = (driver) => {
      const state = started();
      put(state.cars[0], 0, 2, 0, 12);
      const car = Object.assign(put(state.cars[1], 0, 11.5, EAST), { cooldownTicks: 200 });
      play(state, 150, [() => ({ ...BOOST, steer: 0 }), driver]);
      return car.falls;
    };
    expect([chaser(1), botOf('expert')].map(fallsOf)).to.deep.equal([1, 0]);
  });

  it('turns aside for a pick-up that the chaser drives past', () => {
    const collectedBy = (driver) => {
      const state = started(2, { pickups: true });
      put(state.cars[0], 0, -12);
      const car = put(state.cars[1], 0, 3, Math.PI);
      state.pickups.push({ kind: 'heavy', x: 3.5, z: -1 });
      play(state, 150, [idleCommand, driver]);
      return car.collected;
    };
    expect([chaser(1), botOf('normal'), botOf('hard')].map(collectedBy)).to.deep.equal([0, 1, 1]);
  });

  it('gets round a bumper that stands between it and its rival', () => {
    const state = started(2, { arena: 'pinball' });
    put(state.cars[0], 9, 0);
    const car = put(state.cars[1], 2.2, 0, EAST);
    play(state, 300, [idleCommand, botOf('easy')]);
    expect(car.hits).to.be.above(0);
  });
});

describe('the mark on a rival', () => {
  it('lies ahead of one that crosses, by as much as each level allows for', () => {
    const { cars } = started();
    const [rival, car] = [put(cars[0], 0, 9, EAST, 8), put(cars[1], 0, 0)];
    const marks = LEVEL_IDS.map((level) => {
      const mark = { x: 0, z: 0 };
      markRival(car, rival, LEVELS[level], mark);
      return mark.x;
    });
    expect(marks).to.deep.equal(marks.toSorted());
    expect(marks.at(-1)).to.be.closeTo(4, 0.01);
  });
});

describe('a field of rivals', () => {
  it('leaves a person to the two cars nearest them, in any seat, from when they take the wheel', () => {
    const firstHit = (people: number[], joiner?: number) => {
      const state = started(4);
      put(state.cars[0], -5, 7);
      put(state.cars[1], 5, 7);
      put(state.cars[3], 0, 12);
      const car = put(state.cars[2], 0, 2);
      const bot = createBot({ carId: 2, level: 'normal', temperament: 'vulture', seed: 1, people });
      const drivers = [idleCommand, idleCommand, bot, idleCommand];
      play(state, 5, drivers);
      if (joiner !== undefined) people.push(joiner);
      play(state, 600, drivers, () => car.creditTicks > 0);
      return car.lastHitter;
    };
    expect([firstHit([]), firstHit([0])]).to.deep.equal([3, 3]);
    expect(firstHit([3])).to.be.oneOf([0, 1]);
    expect(firstHit([], 3)).to.be.oneOf([0, 1]);
  });

  it('hits some other car more often than the player, in a full brawl', () => {
    const hitsTaken = Array(BRAWL.bots + 1).fill(0);
    playSolo(BRAWL, chaser(0), (state) => {
      for (const { type, other } of state.events) if (type === 'hit') hitsTaken[other]++;
    });
    expect(hitsTaken[0]).to.be.below(Math.max(...hitsTaken.slice(1)));
  });

  it('is drawn from the roster by the seed, with no one twice', () => {
    const names = (seed: number) =>
      openSolo({ ...BRAWL, seed })
        .seats.slice(1)
        .map(({ name }) => name);
    expect(names(1)).to.have.members(ROSTER.map(({ name }) => name));
    expect(names(1)).to.deep.equal(names(1)).and.not.deep.equal(names(2));
  });

  it('may be empty, for practice with no pick-ups', () => {
    const { setup } = openSolo({ ...BRAWL, bots: 0 }).state;
    expect(setup).to.deep.include({ bodies: ['dart'], pickups: false });
  });
});

describe('the chaser', () => {
  it('turns to face a player who sits still, and rams them off', () => {
    const end = playMatch(setupFor(2, { length: 2 }), [idleCommand, chaser(1)]);
    expect(end.cars[1]).to.include({ knockouts: 2, boosts: 0 });
  });
});
