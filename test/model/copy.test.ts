import { expect } from 'chai';
import { cloneState, copyState } from '../../src/model/copy';
import { hashState } from '../../src/model/hash';
import { createMatch } from '../../src/model/match';
import { BOOST, run, setupFor, started } from './scenes';

/** Gives every plain field, however deep, a value that nothing else has. */
function scramble(value: object, path = '') {
  for (const [key, field] of Object.entries(value)) {
    const isAbsent = field === undefined && (key === 'ball' || key === 'hill');
    if (key === 'setup' || isAbsent) continue;
    if (typeof field === 'object') scramble(field, `${path}.${key}`);
    else value[key] = `${path}.${key}`;
  }
}

describe('a copy of a state', () => {
  it('leaves out no field', () => {
    const setup = setupFor(3, { arena: 'pinball' });
    const [from, into] = [createMatch(setup), createMatch(setup)];
    from.pickups.push({ kind: 'heavy', x: 1, z: 2 });
    from.events.push({ type: 'boost', car: 1 });
    into.events.push({ type: 'sudden-death' }, { type: 'deck-warning' });
    scramble(from);
    copyState(from, into);
    expect(into).to.deep.equal(from);
  });

  it('leaves out none of the ball, the goals or the ring', () => {
    for (const choices of [{ mode: 'football', arena: 'pitch' }, { mode: 'hill' }]) {
      const [from, into] = [1, 2].map(() => createMatch(setupFor(2, choices)));
      scramble(from);
      copyState(from, into);
      expect(into).to.deep.equal(from);
    }
  });

  it('stays as it was while the match goes on, and rewinds it to play out the same', () => {
    const state = started(4, { mode: 'survival', arena: 'sweeper', pickups: true });
    run(state, 900);
    const playOn = () => [run(state, 1500, BOOST, BOOST, BOOST), hashState(state)];
    const [saved, hash, car] = [cloneState(state), hashState(state), state.cars[0]];
    const first = playOn();
    expect(state.round).to.be.above(saved.round);
    expect(hashState(saved)).to.equal(hash);

    copyState(saved, state);
    expect(state.cars[0]).to.equal(car);
    expect(playOn()).to.deep.equal(first);
  });
});

describe('the front car', () => {
  it('starts in the place that is otherwise car 0’s', () => {
    const { x, z, heading } = createMatch(setupFor(5)).cars[0];
    expect(createMatch(setupFor(5, { frontCar: 3 })).cars[3]).to.include({ x, z, heading });
  });
});
