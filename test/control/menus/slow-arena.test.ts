import { expect } from 'chai';
import { headlessGame, settle } from './headless-game';

describe('An arena that is slow to arrive', () => {
  it('is said to be loading, from a moment after the tap until it comes', async () => {
    let arrive;
    const showArena = () => new Promise<void>((resolve) => (arrive = resolve));
    const { press, frame, notices, screen } = await headlessGame({ ports: { showArena } });
    await press('play');
    frame(0.1);
    expect(notices()).to.be.empty;
    for (let frames = 0; frames < 100; frames++) frame(0.2);
    expect(notices()).to.deep.equal(['Loading the arena…']);
    arrive();
    await settle();
    expect([screen(), notices()]).to.deep.equal(['countdown', []]);
  });
});
