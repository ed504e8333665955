import { expect } from 'chai';
import { ARENAS } from '../../src/model/arenas';
import { edgeDistance, safeDistance } from '../../src/model/deck';
import { moveToFreeSpot } from '../../src/model/free-spot';
import { TUNING } from '../../src/model/tuning';
import { FORWARD, ofType, put, run, started, ticksUntil } from './scenes';

const { tiles } = ARENAS.tiles;
const TILE = tiles.findIndex(({ x, z }) => x === 4 && z === 0);

/** Car 0 stands on a loose tile, and the others on the fixed one in the middle. */
function parked(cars: number, mode = 'duel') {
  const state = started(cars, { arena: 'tiles', mode });
  state.cars.forEach((car, id) => put(car, id === 0 ? 4 : 2 * id - 3, 0));
  return state;
}

describe('tiles', () => {
  it('crack under a car that stays, hold for a while, and then drop it', () => {
    const state = parked(2);
    const wear = run(state, () => state.arena.tiles[TILE] > 0);
    expect(wear).to.deep.equal([{ type: 'tile-crack', x: 4, z: 0 }]);
    expect(edgeDistance(state.arena, 4, 0)).to.be.above(2);
    expect(safeDistance(state.arena, 4, 0)).to.be.closeTo(-2, 0.02);
    const drop = run(state, TUNING.tileDropTicks - 1);
    expect(drop.map(({ type }) => type)).to.deep.equal(['tile-drop', 'fall']);
    expect(state.cars.map(({ phase }) => phase)).to.deep.equal(['falling', 'driving']);
  });

  it('bear a car that only passes', () => {
    const state = parked(2);
    put(state.cars[0], 4, -9, 0, 12);
    expect(run(state, 150, FORWARD)).to.be.empty;
  });

  it('come back where cars do', () => {
    const state = parked(2);
    run(state, () => state.arena.tiles[TILE] > 0);
    const whole = () => safeDistance(state.arena, 4, 0) > 0;
    expect(ticksUntil(state, whole)).to.equal(TUNING.tileBackTicks - 1);
  });

  it('stay away in survival, until the next round', () => {
    const state = parked(3, 'survival');
    run(state, 1400);
    expect(edgeDistance(state.arena, 4, 0)).to.be.below(0);
    put(state.cars[1], 30, 0);
    run(state, () => state.round === 2);
    expect([...state.arena.tiles, ...state.tileWear].every((ticks) => ticks === 0)).to.be.true;
  });

  it('never go all at once, however many cars wear them', () => {
    const state = started(12, { arena: 'tiles', mode: 'brawl' });
    expect(ofType(run(state, 400), 'tile-crack').length).to.be.within(2, 4);
  });

  it('leave no line to ride between two that have gone', () => {
    const { arena } = parked(2);
    arena.tiles.fill(TUNING.tileDropTicks);
    expect(edgeDistance(arena, 0, 3.5)).to.be.below(0);
    expect(edgeDistance(arena, 0, 0)).to.be.closeTo(2, 0.02);
  });

  it('take nothing that lands while they are cracked, even if the deck has closed in on them', () => {
    const state = parked(2);
    state.arena.tiles.fill(1);
    state.arena.radius = state.arena.safeRadius = 12;
    const spot = { x: 0, z: 0 };
    for (let landing = 0; landing < 200; landing++) {
      moveToFreeSpot(state, TUNING.landingMargin, spot);
      expect(safeDistance(state.arena, spot.x, spot.z)).to.be.at.least(0);
    }
  });
});
