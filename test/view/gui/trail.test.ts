import { expect } from 'chai';
import { Focus } from '../../../src/control/input/focus';
import { CHALLENGES } from '../../../src/control/menus/cup/challenges';
import { layOutPanel } from '../../../src/view/gui/layout/panel';
import { headlessGame } from '../../control/menus/headless-game';
import { pagesOf } from './faults';
import { flatPages, PHONES, WINDOWS } from './windows';

const WAYS = ['up', 'down', 'left', 'right'] as const;

async function trailAfter(passes: number) {
  const { game } = await headlessGame({ query: 'screen=cup' });
  for (const { id } of CHALLENGES.slice(0, passes)) game.services.saves.awardStars(id, 1);
  return game.screen;
}

/** The controls that arrows or a D-pad can come to from the default. */
function reachedAmong(targets) {
  const reached = new Set([targets[0]]);
  for (const from of reached) {
    for (const way of WAYS) {
      const focus = Object.assign(new Focus(), { visible: true });
      const fromFirst = [from, ...targets.filter((target) => target !== from)];
      focus.move(fromFirst, way);
      reached.add(focus.among(fromFirst));
    }
  }
  return [...reached].map(({ name }) => name);
}

describe("The cup's trail", () => {
  it('lets arrows reach every open stop, in every window and on the panel in VR', async () => {
    for (const passes of [0, 7, CHALLENGES.length]) {
      const screen = await trailAfter(passes);
      const open = screen.body.filter(({ disabled }) => !disabled).map(({ name }) => name);
      const panel = [...pagesOf((pager) => layOutPanel(screen, pager, []))];
      for (const pages of [panel, ...WINDOWS.map((size) => flatPages(screen, size))])
        expect(pages.flatMap(({ layout }) => reachedAmong(layout.targets))).to.include.members(
          open,
        );
    }
  });

  it("opens on the player's next stop, where it takes more than a page", async () => {
    const pages = flatPages(await trailAfter(15), PHONES[0]);
    expect(pages.length).to.be.above(1);
    expect(pages[0].layout.targets.map(({ name }) => name)).to.include(CHALLENGES[15].id);
  });
});
