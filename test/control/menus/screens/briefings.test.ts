import { expect } from 'chai';
import { dailyPlan } from '../../../../src/control/menus/cup/daily';
import { challengeScore } from '../../../../src/control/formats/links/score';
import { CHALLENGES } from '../../../../src/control/menus/cup/challenges';
import { headlessGame } from '../headless-game';

const [FIRST, SECOND] = CHALLENGES;

describe('The cup', () => {
  it('opens one challenge at a time, and keeps the stars', async () => {
    const { device, press, names, text, win, state } = await headlessGame();
    await press('cup');
    expect(names()).to.include(FIRST.id).and.not.include(SECOND.id);
    await press(FIRST.id, 'play');
    win();
    await press('next', 'play');
    expect(state().setup.seed).to.equal(SECOND.plan.seed);
    await press('pause', 'menu', 'cup');
    expect(text()).to.contain('3 of 54 stars');

    const later = await headlessGame({ device });
    await later.press('cup');
    expect(later.names()).to.include(SECOND.id).and.not.include(CHALLENGES[2].id);
  });

  it('gives nothing for a loss but the same match again, and takes no star away', async () => {
    const { game, press, names, win, lose, state } = await headlessGame();
    await press('cup', FIRST.id, 'play');
    lose();
    expect(names()).not.to.include('next');
    expect(game.services.saves.progress.stars[FIRST.id] ?? 0).to.equal(0);
    for (const play of [win, lose]) {
      await press('rematch');
      expect(state().setup.seed).to.equal(FIRST.plan.seed);
      play();
      expect(game.services.saves.progress.stars[FIRST.id]).to.equal(3);
    }
  });

  it('leads from its last challenge to the ending, and from there back to the trail', async () => {
    const { game, press, screen, win } = await headlessGame();
    for (const { id } of CHALLENGES.slice(0, -1)) game.services.saves.awardStars(id, 1);
    await press('cup', CHALLENGES.at(-1)!.id, 'play');
    win();
    await press('next');
    expect([screen(), game.screen.exhibit.confetti]).to.eql(['cup-won', true]);
    await press('done', 'trophy', 'done');
    expect(screen()).to.equal('cup');
  });
});

describe('The daily challenge', () => {
  it("plays the date's match whatever the settings, and keeps the best score", async () => {
    const { game, device, press, win, lose, state, text } = await headlessGame({
      settings: { body: 'bruiser', difficulty: 'expert' },
    });
    await press('cup', 'daily', 'play');
    expect(game.services.matches.coverage.booking.plan).to.deep.equal(dailyPlan('2026-06-15'));
    win();
    const best = challengeScore(state(), 0);
    await press('rematch');
    lose();
    expect(text()).to.contain(`Score 0 · Today’s best ${best}`);

    const later = await headlessGame({ device });
    await later.press('cup', 'daily');
    expect(later.text()).to.contain(`Your best: ${best}`);
  });
});

describe('A challenge link', () => {
  async function dare(outcome: 'win' | 'lose') {
    const sender = await headlessGame({ query: 'play=1&arena=pinball&car=dart&difficulty=hard' });
    sender[outcome]();
    await sender.press('share');
    expect(sender.notices().join()).to.contain('copied');
    const query = new URL(sender.device.sharedLinks[0]).search;
    return {
      query,
      plan: sender.game.services.matches.coverage.booking.plan,
      score: challengeScore(sender.state(), 0),
    };
  }

  it("gives a friend the sender's match and the score to beat", async () => {
    const { query, plan, score } = await dare('win');
    const { game, press, text, lose } = await headlessGame({ query });
    expect(text()).to.contain(`Score to beat: ${score}`);
    await press('play');
    lose();
    expect(text()).to.contain(`Your friend: ${score}`);
    await press('rematch');
    expect(game.services.matches.coverage.booking.plan).to.deep.equal(plan);
  });

  it('says when it has been beaten', async () => {
    const { win, text } = await headlessGame({ query: `${(await dare('lose')).query}&play=1` });
    win();
    expect(text()).to.contain('You win the dare!');
  });

  it('that is cut off opens the title, and says so', async () => {
    const { query } = await dare('win');
    const { screen, notices } = await headlessGame({ query: query.slice(0, -9) });
    expect(screen()).to.equal('title');
    expect(notices().join()).to.contain('cut off');
  });
});
