import { expect } from 'chai';
import { ARENA_FILES } from '../../src/model/arena-files/list';
import { addArena, ARENAS } from '../../src/model/arenas';
import { latticeOf } from '../../src/model/layout/lattice';
import { surveyOf } from '../../src/model/layout/survey';
import { surveying } from '../../src/model/layout/surveying';
import { createMatch } from '../../src/model/match';
import { inTurns } from '../../src/view/shading/turns';

describe("an arena's tables", () => {
  const freshPitch = () => addArena('fresh', ARENA_FILES.pitch as never);
  const tablesOf = (id) => JSON.stringify([surveyOf(id), latticeOf(id)]);
  after(() => delete ARENAS['fresh' as never]);

  it('are the same when made in turns, even by two at a time, and leave no work', async () => {
    const id = freshPitch();
    await Promise.all([inTurns(surveying(id)), inTurns(surveying(id))]);
    expect([...surveying(id)]).to.be.empty;
    expect(tablesOf(id) === tablesOf('pitch')).to.equal(true);
  });

  it('are finished at once for a match that cannot wait', () => {
    const id = freshPitch();
    const work = surveying(id);
    for (let step = 0; step < 300; step++) expect(work.next().done).to.equal(false);
    expect(tablesOf(id) === tablesOf('pitch')).to.equal(true);
    expect([...work]).to.be.empty;
  });

  it('are left to the page when a room sends a match before its arena has loaded', () => {
    const arena = freshPitch();
    createMatch({ mode: 'football', arena, seed: 1, bodies: ['dart', 'dart'], pickups: true });
    expect([...surveying(arena)]).to.have.length([...surveying(freshPitch())].length);
  });

  it('cost the first arena no turn', () => {
    expect([...surveying(addArena('fresh', ARENA_FILES.canyon as never))]).to.be.empty;
  });
});
