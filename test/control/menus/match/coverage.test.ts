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
      advanceUntil(() => {
        const { hud, name } = game.screen;
        const { cars, stage, tick } = state();
        const shown = hud?.standings
          .toSorted((a, b) => a.car - b.car)
          .map(({ score, out }) => [score, out]);
        const real = cars.map(({ score, phase }) => [score, phase === 'out']);
        if (hud && String(shown) !== String(real))
          expect(shown, `tick ${tick}`).to.deep.equal(real);
        if ((name === 'countdown') !== (stage === 'countdown'))
          expect.fail(`${name} at tick ${tick}`);
        return screen() === 'results' || state().tick > 4000;
      });
    });
  }

  it('is laid out again only when it may have changed, not on every tick', async () => {
    const { game, advance } = await headlessGame({ query: 'play=1' });
    const described = new Set();
    for (let tick = 0; tick < 300; tick++) {
      advance(1);
      described.add(game.present());
    }
    expect(described.size).to.be.within(4, 11);
  });

  it('names who knocked off whom, for a few seconds', async () => {
    const { game, advance, advanceUntil, state } = await headlessGame({
      query: 'play=1&difficulty=expert&seed=1',
    });
    const hud = () => game.screen.hud!;
    advanceUntil(() => state().cars[1].knockouts > 0);
    const { name } = game.services.matches.session.lineup[1];
    expect(hud().banner?.text).to.equal(`${name} got you!`);
    expect([hud().feed[0].by?.name, hud().feed[0].victim.name]).to.deep.equal([name, 'You']);
    expect(hud().standings[0]).to.include({ name, score: 1 });
    advance(200);
    expect(hud().banner).to.be.undefined;
  });
});
