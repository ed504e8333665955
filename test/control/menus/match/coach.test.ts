import { expect } from 'chai';
import { turnBetween } from '../../../../src/model/arithmetic';
import { headlessGame, type HeadlessOptions } from '../headless-game';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

async function firstPlay(seed: number, options: HeadlessOptions = {}) {
  const visit = await headlessGame({ query: `seed=${seed}`, ...options });
  await visit.press('play');
  return visit;
}

describe('The first Play', () => {
  it('lets a learner who only holds forward score within 10 s, and never fall in the first 15', async () => {
    for (const [seed, body] of SEEDS.map((seed) => [
      seed,
      ['classic', 'dart', 'bruiser', 'beetle'][seed % 4],
    ])) {
      const { game, touch, skipCountdown, advance, state } = await firstPlay(seed, {
        settings: { body },
      });
      expect(game.screen.hud.hintAt).to.equal('forward');
      touch('forward');
      skipCountdown();
      advance(1000 - 300);
      expect(state().cars[0].score, `seed ${seed}`).to.be.at.least(1);
      advance(800);
      expect(state().cars[0].falls, `seed ${seed}`).to.equal(0);
    }
  });

  it('takes a learner who holds only what each hint points at through them all, with no fall before the last', async () => {
    for (const seed of SEEDS) {
      const { game, touch, advance, state, screen } = await firstPlay(seed);
      const hints = new Set<string>();
      let thumb;
      let held;
      while (game.screen.hud?.hint) {
        const { hint, hintAt } = game.screen.hud;
        hints.add(hint);
        if (hintAt) expect(state().cars[0].falls, `seed ${seed}`).to.equal(0);
        if (hintAt !== held) thumb = (thumb?.lift(), (held = hintAt) && touch(hintAt));
        advance(30);
      }
      expect([screen(), state().stage, hints.size], `seed ${seed}`).to.eql([
        'playing',
        'playing',
        5,
      ]);
      expect(state().cars[0].ownFalls, `seed ${seed}`).to.equal(0);
    }
  });

  it('moves on for a learner who steers wide of the parked car', async () => {
    const { game, touch, skipCountdown, advance, state } = await firstPlay(1);
    skipCountdown();
    touch('forward');
    const thumb = touch('left');
    advance(30);
    thumb.lift();
    advance(400);
    expect([state().cars[0].score, game.screen.hud.hintAt]).to.eql([0, 'right']);
  });

  it('marks the parked car, and asks for a ram only at the marked rival, after the shorter turn', async () => {
    for (const seed of SEEDS) {
      const { game, touch, advance, advanceUntil, state } = await firstPlay(seed);
      const bearing = () => {
        const [me, rival] = [0, game.present().show.quarry].map((id) => state().cars[id]);
        return turnBetween(me.heading, Math.atan2(rival.x - me.x, rival.z - me.z));
      };
      advance(1);
      expect(bearing()).to.be.closeTo(0, 0.01);
      const thumb = touch('forward');
      advanceUntil(() => game.screen.hud.hintAt !== 'forward');
      advance(1);
      expect(game.screen.hud.hintAt).to.equal(bearing() > 0 ? 'right' : 'left');
      thumb.slideTo(game.screen.hud.hintAt);
      advanceUntil(() => game.screen.hud.hintAt === 'forward');
      expect(bearing(), `seed ${seed}`).to.be.closeTo(0, 0.3);
    }
  });

  it('tells one thumb that a tap on the stick boosts', async () => {
    const { game, press, advanceUntil } = await firstPlay(1, { query: 'seed=1&autopilot=1' });
    await press('use-stick');
    advanceUntil(() => game.screen.hud.hintAt === 'boost');
    expect(game.screen.hud.oneHandedHint).to.match(/^Tap the stick/);
  });

  it('offers the stick in one tap, as the pause does, and then points at it', async () => {
    const { game, press } = await firstPlay(1);
    await press('use-stick');
    expect([game.settings.steering, game.screen.hud.hintAt]).to.eql(['point', 'stick']);
    await press('pause', 'use-buttons');
    expect(game.settings.steering).to.equal('buttons');
  });

  it('names the keys where there is no touch screen', async () => {
    const { text, names } = await firstPlay(1, { ports: { hasTouchScreen: false } });
    expect(text()).to.contain('Up arrow or W');
    expect(names()).not.to.include('use-stick');
  });

  it('is played once, and leads on to a party', async () => {
    const { game, device, press, win } = await firstPlay(1);
    win();
    await press('rematch');
    expect([game.screen.name, game.screen.hud.hintAt]).to.eql(['countdown', undefined]);
    expect(game.screen.hud.hint).to.include('Round 1/3');
    const later = await firstPlay(1, { device });
    expect(later.game.services.matches.coverage.coach).to.be.undefined;
  });

  it('gives way to a match that the link names, which keeps its arena', async () => {
    const { press, win, state } = await firstPlay(1, { query: 'arena=ice' });
    for (let played = 0; played < 2; played++) {
      expect(state().setup).to.include({ mode: 'duel', arena: 'ice' });
      win();
      await press('rematch');
    }
  });
});
