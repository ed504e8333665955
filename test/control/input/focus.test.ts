import { expect } from 'chai';
import { Focus } from '../../../src/control/input/focus';
import { headlessGame, settle, type HeadlessGame } from '../menus/headless-game';
import { pad } from './at-the-wheel';

const ARROWS = ['up', 'down', 'left', 'right'] as const;

const focused = ({ controls }: HeadlessGame) => controls.focus.among(controls.menuTargets)?.name;

async function click({ controls }: HeadlessGame, ...buttons: string[]) {
  for (const button of buttons) {
    controls.gamepads.poll([pad({ [button]: 1 })]);
    controls.gamepads.poll([pad()]);
    await settle();
  }
}

async function tabTo(visit: HeadlessGame, name: string) {
  for (let left = visit.names().length + 1; left > 0; left--) {
    await visit.type('Tab');
    if (focused(visit) === name) return;
  }
  throw new Error(`Tab never reached ${name}`);
}

/** Every control that some run of arrows leads to from the default one. */
function reachableByArrows({ controls: { menuTargets } }: HeadlessGame) {
  const routes = new Map<string, (typeof ARROWS)[number][]>([[menuTargets[0].name, []]]);
  for (const route of routes.values()) {
    for (const arrow of ARROWS) {
      const focus = new Focus();
      focus.visible = true;
      for (const step of [...route, arrow]) focus.move(menuTargets, step);
      const { name } = focus.among(menuTargets)!;
      if (!routes.has(name)) routes.set(name, [...route, arrow]);
    }
  }
  return [...routes.keys()];
}

describe('Menus without a pointer', () => {
  it('start a match on Enter, Space or A, with no focus to find first', async () => {
    const presses = [
      (visit: HeadlessGame) => visit.type('Enter'),
      (visit: HeadlessGame) => visit.type('Space'),
      (visit: HeadlessGame) => click(visit, 'a'),
    ];
    for (const press of presses) {
      const visit = await headlessGame();
      await press(visit);
      expect(visit.screen()).to.equal('countdown');
    }
  });

  it('show the focus on the default at the first arrow, and move it at the second', async () => {
    const visit = await headlessGame({ query: 'play=1' });
    await visit.press('pause');
    expect(visit.controls.focus.visible).to.be.false;
    await visit.type('ArrowLeft');
    expect([visit.controls.focus.visible, focused(visit)]).to.deep.equal([true, 'continue']);
    await visit.type('ArrowLeft', 'Enter');
    expect(visit.screen()).to.equal('title');
  });

  it("follow a gamepad's cross, A and B", async () => {
    const visit = await headlessGame({ query: 'play=1' });
    await click(visit, 'start', 'left');
    expect(focused(visit)).to.equal('menu');
    await click(visit, 'down', 'a');
    expect(visit.screen()).to.equal('settings');
    await click(visit, 'b', 'b');
    expect(visit.screen()).to.equal('countdown');
  });

  it('go round with Tab, and back with Shift', async () => {
    const visit = await headlessGame();
    const order = [];
    for (let left = visit.names().length; left >= 0; left--) {
      await visit.type('Tab');
      order.push(focused(visit));
    }
    expect(order).to.deep.equal([...visit.names(), 'play']);
    visit.keyDown('Tab', { shiftKey: true });
    expect(focused(visit)).to.equal(visit.names().at(-1));
  });

  it('come back to the button that opened a screen', async () => {
    const visit = await headlessGame();
    await tabTo(visit, 'garage');
    await visit.type('Enter');
    expect([visit.screen(), focused(visit)]).to.deep.equal(['garage', 'done']);
    await visit.type('Escape');
    expect(focused(visit)).to.equal('garage');
  });

  it("move a replay's slider with left and right", async () => {
    const visit = await headlessGame({ query: 'play=1' });
    visit.win();
    await visit.press('replay');
    await tabTo(visit, 'scrub');
    await visit.type('ArrowRight', 'ArrowRight');
    const later = visit.game.present().show.picture.seconds;
    await visit.type('ArrowLeft');
    expect(visit.game.present().show.picture.seconds)
      .to.be.closeTo(later / 2, 0.01)
      .and.above(0);
  });

  it('have no control that the arrows cannot reach', async () => {
    const visit = await headlessGame();
    const check = () =>
      expect(reachableByArrows(visit), visit.screen()).to.have.members(visit.names());
    const tour = [
      ...['cup', 'daily', 'go-back', 'go-back', 'garage', 'replays', 'go-back', 'go-back'],
      ...['settings', 'settings-controls', 'done', 'settings-sound', 'done', 'settings-vr'],
      ...['done', 'settings-picture', 'done', 'done', 'free-play'],
    ];
    for (const name of tour) {
      await visit.press(name);
      check();
    }
    await visit.press('play', 'pause');
    check();
    await visit.press('resume');
    visit.win();
    check();
    for (const name of ['replay', 'keep-replay']) {
      await visit.press(name);
      check();
    }
  });
});
