import { expect } from 'chai';
import { safeDistance } from '../../../src/model/deck';
import { NOBODY } from '../../../src/model/events';
import { suits } from '../../../src/model/modes/list';
import { sweptDistance } from '../../../src/model/physics/shapes';
import { ARENA_IDS } from '../../../src/model/setup';
import { ofType, put, run, scoresOf, started, ticksUntil } from '../scenes';

const match = (choices = {}) => started(2, { mode: 'hill', ...choices });

describe('king of the hill', () => {
  it('scores a point a second for a car that is alone in the ring, and none while it is contested', () => {
    const state = match();
    put(state.cars[0], state.hill.x + 2, state.hill.z);
    expect(ofType(run(state, 250), 'hill-point')).to.have.length(2);
    expect(state.hill).to.include({ holder: 0, isContested: false });
    put(state.cars[1], state.hill.x - 2, state.hill.z);
    run(state, 200);
    expect(state.hill).to.include({ holder: NOBODY, isContested: true });
    expect(scoresOf(state)).to.eql([2, 0]);
    put(state.cars[1], 0, 10);
    expect(ticksUntil(state, () => state.cars[0].score === 3)).to.equal(50);
  });

  it('starts the ring as far from one car as from the other', () => {
    const { cars, hill } = match();
    const [near, far] = cars.map(({ x, z }) => Math.hypot(x - hill.x, z - hill.z));
    expect(near).to.be.closeTo(far, 0.01);
  });

  it('moves the ring every 12 s, to where it said', () => {
    const state = match();
    const { nextX: x, nextZ: z } = state.hill;
    expect(ofType(run(state, 1199), 'hill-move')).to.be.empty;
    expect(run(state, 1)).to.deep.include({ type: 'hill-move', x, z });
    expect(state.hill).to.include({ x, z });
  });

  for (const arena of ARENA_IDS.filter((id) => suits('hill', id))) {
    it(`keeps the ring whole, on solid deck and on the move in ${arena}`, () => {
      const state = match({ arena });
      const { hill } = state;
      for (let move = 0; move < 20; move++) {
        expect(hill.radius).to.be.above(2);
        const swept = state.obstacles.map((each) => sweptDistance(each, hill.x, hill.z));
        expect(Math.min(safeDistance(state.arena, hill.x, hill.z), ...swept)).to.be.at.least(
          hill.radius,
        );
        expect(Math.hypot(hill.nextX - hill.x, hill.nextZ - hill.z)).to.be.above(2 * hill.radius);
        hill.ticksLeft = 1;
        run(state, 1);
      }
    });
  }

  it('lets no tile crack under the ring', () => {
    const state = match({ arena: 'tiles' });
    const { hill } = state;
    run(state, 1200);
    put(state.cars[0], hill.x, hill.z);
    run(state, 1000);
    expect(state.cars[0]).to.include({ phase: 'driving', y: 0 });
    expect(state.cars[0].score).to.be.at.least(10);
  });

  it('goes to the most points, plays a tie off, and ends though nobody drives', () => {
    const [won, tied, idle] = [3, 1, 1].map((length) => match({ length }));
    put(won.cars[1], won.hill.x, won.hill.z);
    expect(ticksUntil(won, () => won.stage === 'finished')).to.equal(300);
    run(tied, () => tied.suddenDeath);
    put(tied.cars[1], tied.hill.x, tied.hill.z);
    expect(ticksUntil(tied, () => tied.stage === 'finished')).to.equal(100);
    expect([won.winner, tied.winner]).to.eql([1, 1]);
    expect(ticksUntil(idle, () => idle.stage === 'finished')).to.be.below(4700);
  });
});
