import { expect } from 'chai';
import { headlessGame } from './headless-game';

describe('A screen', () => {
  it('is on the same page when the player comes back to it', async () => {
    const { screens } = (await headlessGame()).game.services;
    screens.open({ to: 'cup' });
    screens.pager.turnTo(2);
    screens.open({ to: 'daily' });
    expect(screens.pager.page).to.equal(0);
    screens.close();
    expect(screens.pager.page).to.equal(2);
  });

  it('is described again when something that it shows changes, and not otherwise', async () => {
    const { game, press, frame } = await headlessGame();
    await press('cup');
    const before = game.present();
    frame(1);
    expect(game.present()).to.equal(before);
    game.services.saves.awardStars('first-bump', 2);
    expect(game.present().screen.title).to.contain('2 of 54');
  });
});
