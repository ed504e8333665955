import { expect } from 'chai';
import { createBot } from '../../../src/control/bots/bot';
import { LEVEL_IDS } from '../../../src/control/bots/levels';
import { addArena, ARENAS } from '../../../src/model/arenas';
import { cloneState } from '../../../src/model/copy';
import { goRoundGaps, holdDeck, safeDistance } from '../../../src/model/deck';
import { step } from '../../../src/model/match';
import { ARENA_FILES } from '../../../src/model/arena-files/list';
import { TUNING } from '../../../src/model/tuning';
import { put, started } from '../../model/scenes';

/** The seconds that a bot at one spot takes to touch a car at another, with no fall on the way. */
function secondsToReach(arena, level, from: number[], to: number[], tend?) {
  const state = started(2, { arena });
  const [car, target] = state.cars;
  put(car, from[0], from[1]);
  put(target, to[0], to[1]);
  const bot = createBot({ carId: 0, level, temperament: 'charger', seed: 1 });
  while (target.creditTicks === 0 && state.stageTicks < 1200) {
    tend?.(state);
    step(state, [bot(state)]);
  }
  expect(car.falls, level).to.equal(0);
  return state.stageTicks / 100;
}

/** A row of tiles across the deck, with a gap at one end. */
const isInWall = ({ x, z }) => Math.abs(z - 3.46) < 0.1 && x < 8;

describe('a bot of any level finds its way', () => {
  it('over two bridges', () => {
    for (const level of LEVEL_IDS) {
      expect(secondsToReach('islands', level, [-15, 0], [15, 0]), level).to.be.below(11);
    }
  });

  for (const [kind, ticks] of [
    ['cracked', 1],
    ['missing', TUNING.tileDropTicks + 1],
  ] as const) {
    it(`round ${kind} tiles`, () => {
      for (const level of LEVEL_IDS) {
        let furthest = 0;
        const seconds = secondsToReach('tiles', level, [0, -2], [0, 9], (state) => {
          ARENAS.tiles.tiles.forEach((tile, i) => (state.arena.tiles[i] = +isInWall(tile) * ticks));
          furthest = Math.max(furthest, Math.abs(state.cars[0].x));
        });
        expect(seconds, level).to.be.below(8);
        expect(furthest, level).to.be.above(7);
      }
    });
  }

  it('out of a pen', () => {
    const along = [-5, -4, -5, 3, 5, 3, 5, -4].flatMap((x, i, all) =>
      i % 2 ? [] : [[x, all[i + 1]]],
    );
    const arena = addArena('pen', { ...ARENA_FILES.canyon, rails: [{ along }] });
    for (const level of LEVEL_IDS) {
      expect(secondsToReach(arena, level, [0, 0], [0, 9]), level).to.be.below(8);
    }
  });
});

describe('the way across a deck', () => {
  it('does not depend on what was asked before', () => {
    const state = started(2, { arena: 'tiles' });
    const other = cloneState(state);
    ARENAS.tiles.tiles.forEach((tile, i) => (state.arena.tiles[i] = +isInWall(tile)));
    other.arena.tiles.fill(1, 0, 20);
    const markFor = ({ arena }, x: number) => {
      const mark = { x: 0, z: 9 };
      goRoundGaps(arena, put(state.cars[0], x, -2), mark);
      return mark;
    };
    const first = markFor(state, 0);
    markFor(other, 0);
    markFor(state, -9);
    expect(markFor(state, 0)).to.deep.equal(first).and.not.deep.equal({ x: 0, z: 9 });
  });

  it('is the same while the deck is held, whatever is asked of another meanwhile', () => {
    const { arena, cars } = started(2, { arena: 'tiles' });
    const other = { ...arena, tiles: arena.tiles.map((_, i) => i % 2) };
    const survey = (deck) =>
      Array.from({ length: 40 }, (_, i) => {
        const mark = { x: 0, z: 9 };
        const car = put(cars[0], (i % 10) * 2 - 9, (i % 4) * 2 - 4);
        goRoundGaps(deck, car, mark);
        return [mark, safeDistance(deck, car.x, car.z)];
      });
    for (const isCracked of [isInWall, ({ x }) => x === 4]) {
      ARENAS.tiles.tiles.forEach((tile, i) => (arena.tiles[i] = +isCracked(tile)));
      const expected = [arena, other, arena].map(survey);
      holdDeck(arena, true);
      const held = [arena, other, arena].map(survey);
      holdDeck(arena, false);
      expect(held).to.deep.equal(expected);
    }
  });
});
