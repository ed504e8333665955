import { expect } from 'chai';
import { Refusal } from '../../../../src/control/words/message';
import { headlessGame, settle } from '../headless-game';

const FAULTS = {
  'is turned away': async () => () => Promise.reject(new Refusal({ key: 'room.end.oldRelease' })),
  'cannot fetch its code for rooms': () =>
    Promise.reject(Object.assign(new Error(), { name: 'ChunkLoadError' })),
};

async function joinWith(rooms, fetchNewRelease) {
  const visit = await headlessGame({
    query: 'room=cdfgh&name=Bo',
    ports: { rooms, fetchNewRelease },
  });
  while (visit.screen() === 'joining' && !visit.device.parameters.get('room')) await settle();
  return visit;
}

describe('An old release', () => {
  for (const [name, rooms] of Object.entries(FAULTS)) {
    it(`that ${name} starts over in the new one, bound for the same room`, async () => {
      let restarts = 0;
      const { device } = await joinWith(rooms, async () => () => restarts++);
      expect([restarts, device.parameters.get('room')]).to.deep.equal([1, 'CDFGH']);
    });
  }

  it('says what is wrong when there is nothing newer', async () => {
    const { text } = await joinWith(FAULTS['is turned away'], async () => undefined);
    expect(text()).to.contain('not the same version');
  });
});
