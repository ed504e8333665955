import { expect } from 'chai';
import { StalePatches } from '../../../src/view/gui/stale-patches';

const span = (left, right) => ({ left, top: 0, right, bottom: 10 });

function patchesAfter(...added) {
  const patches = new StalePatches();
  added.forEach((patch) => patches.add(patch));
  return added.map(() => patches.take()).filter(Boolean);
}

describe('Stale patches', () => {
  it('stay apart, oldest first, so that two corners do not repaint all between them', () => {
    expect(patchesAfter(span(90, 100), span(0, 10))).to.eql([span(90, 100), span(0, 10)]);
  });

  it('join where they overlap, in the place of the oldest, so that none waits for ever', () => {
    const patches = patchesAfter(span(0, 10), span(90, 100), span(20, 30), span(5, 25));
    expect(patches).to.eql([span(0, 30), span(90, 100)]);
  });
});
