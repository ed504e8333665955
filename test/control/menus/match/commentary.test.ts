import { expect } from 'chai';
import { headlessGame } from '../headless-game';

/** What the banner says when the deck first warns, in a round that the others sit out. */
async function bannerAtDeckWarning(isPlayerOut: boolean) {
  const { game, state, advanceUntil, throwOff } = await headlessGame({
    query: 'play=1&mode=survival&bots=3',
  });
  game.services.matches.session.botsWait = true;
  if (isPlayerOut)
    throwOff(
      (id) => id === 0,
      () => state().cars[0].phase === 'out',
    );
  advanceUntil(() => state().events.some(({ type }) => type === 'deck-warning'));
  return game.screen.hud.banner?.text;
}

describe('The commentary', () => {
  it('warns of the rim only a player who is still in the round', async () => {
    expect(await bannerAtDeckWarning(false)).to.equal('Get off the rim!');
    expect(await bannerAtDeckWarning(true)).to.be.undefined;
  });
});
