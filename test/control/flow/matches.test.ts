import { expect } from 'chai';
import { headlessGame } from './headless-game';

describe('A visit', () => {
  it('goes from the title to the results and on to a rematch', async () => {
    const { press, screen, playToResults } = await headlessGame({ query: 'autopilot=1' });
    await press('play');
    expect(screen()).to.equal('countdown');
    playToResults();
    await press('rematch');
    expect(screen()).to.equal('countdown');
  });
});
