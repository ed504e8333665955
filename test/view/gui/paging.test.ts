import { expect } from 'chai';
import { ScreenStack } from '../../../src/control/menus/screen-stack';
import { Paging } from '../../../src/view/gui/paging';

describe('A long screen', () => {
  it('is on the same page when the player comes back to it', () => {
    const screens = new ScreenStack();
    const paging = new Paging(screens);
    screens.open(() => ({ name: 'cup' }));
    paging.pager.turnTo(2);
    screens.open(() => ({ name: 'briefing' }));
    expect(paging.pager.page).to.equal(0);
    screens.close();
    expect(paging.pager.page).to.equal(2);
  });
});
