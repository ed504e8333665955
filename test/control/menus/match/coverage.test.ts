import { expect } from 'chai';
import { headlessGame } from '../headless-game';

describe('What a driver is told', () => {
  for (const mode of ['duel', 'brawl', 'survival']) {
    it(`is never a tick out of date in a ${mode}`, async () => {
      const query = `play=1&autopilot=1&mode=${mode}`;
      const { game, advanceUntil, screen, state } = await headlessGame({
        query,
        settings: { bots: 3 },
      });
      function described() {
        const { name, actions, hud } = game.screens.current;
        // Drivers on equal points swap places only once a second, not at every hit.
        const standings = hud?.standings.map(({ name, score, out }) => [name, score, out]).sort();
        return JSON.stringify([name, actions, { ...hud, standings }]);
      }
      advanceUntil(() => {
        const shown = described();
        game.screens.refresh();
        if (shown !== described()) expect(shown, `tick ${state().tick}`).to.equal(described());
        return screen() === 'results' || state().tick > 4000;
      });
    });
  }

  it('is laid out again only when it may have changed, not on every tick', async () => {
    const { game, advance } = await headlessGame({ query: 'play=1' });
    const { revision } = game.screens;
    advance(300);
    expect(game.screens.revision - revision).to.be.below(12);
  });

  it('names who knocked off whom, for a few seconds', async () => {
    const { game, advance, advanceUntil, state } = await headlessGame({
      query: 'play=1&difficulty=expert&seed=1',
    });
    const hud = () => game.screens.current.hud!;
    advanceUntil(() => state().cars[1].knockouts > 0);
    const { name } = game.matches.live.lineup[1];
    expect(hud().banner?.text).to.equal(`${name} got you!`);
    expect([hud().feed[0].by?.name, hud().feed[0].victim.name]).to.deep.equal([name, 'You']);
    expect(hud().standings[0]).to.include({ name, score: 1 });
    advance(200);
    expect(hud().banner).to.be.undefined;
  });
});
