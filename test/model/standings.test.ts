import { expect } from 'chai';
import { createMatch } from '../../src/model/match';
import { standings, tieBreakOf } from '../../src/model/standings';

function matchWith(...figures) {
  const bodies = figures.map(() => 'classic' as const);
  const state = createMatch({ mode: 'brawl', arena: 'canyon', seed: 1, bodies, pickups: false });
  state.cars.forEach((car, id) => Object.assign(car, figures[id]));
  return state;
}

describe('the standings', () => {
  it('name the first figure that parts each car from the one above it', () => {
    const state = matchWith(
      { score: 1, falls: 2, ownFalls: 1 },
      { score: 1, falls: 2, ownFalls: 1 },
      { score: 1, falls: 2, ownFalls: 1, hits: 9 },
      { score: 1, falls: 2 },
      { score: 1, falls: 1, ownFalls: 1 },
      { score: 1, falls: 5, knockouts: 1 },
    );
    expect(standings(state).map((car) => [car.id, tieBreakOf(state, car)])).to.deep.equal([
      [5, undefined],
      [4, 'knockouts'],
      [3, 'falls'],
      [2, 'ownFalls'],
      [0, 'hits'],
      [1, 'seat'],
    ]);
  });

  it('name none for a car with fewer points than the one above it', () => {
    const state = matchWith({ score: 1, knockouts: 3 }, { score: 2 });
    expect(state.cars.map((car) => tieBreakOf(state, car))).to.deep.equal([undefined, undefined]);
  });
});
