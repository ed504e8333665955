import { expect } from 'chai';
import { defaultActionOf } from '../../../src/control/input/menus-port';
import { distanceTo } from '../../../src/control/input/targets';
import type { Screen } from '../../../src/control/menus/screen';
import { LANGUAGES } from '../../../src/control/words/message';
import { layOutPanel, PANEL } from '../../../src/view/gui/layout/panel';
import { everyScreen } from './every-screen';
import { faultsOf, pagesOf } from './faults';
import { flatPages, PEDALS, PHONES, WINDOWS } from './windows';

const NOTICE = {
  en: 'That part of the game could not be fetched. Check the network.',
  zh: '无法获取游戏的这一部分，请检查网络连接。',
};

const reads = (text: string, name: string) =>
  text === name || (text.endsWith('…') && name.startsWith(text.slice(0, -1)));

/** The wordiest of each kind of screen, which leaves a notice the least room. */
function fullestOf(screens: Screen[]) {
  const sizeOf = ({ body, actions, hud }: Screen) => JSON.stringify([body, actions, hud]).length;
  const rising = screens.toSorted((one, other) => sizeOf(one) - sizeOf(other));
  return [
    ...new Map(rising.map((one) => [`${one.name} ${one.hud?.standings.length}`, one])).values(),
  ];
}

for (const language of LANGUAGES) {
  describe(`Every screen, in ${language}`, () => {
    let screens: Screen[];
    before(async () => (screens = await everyScreen(language, false)));

    /** Gathers what `check` finds on each screen in each window. */
    function faultsIn(
      windows: number[][],
      check: (pages, screen: Screen) => Iterable<string>,
      notices = [],
    ) {
      const faults = new Set<string>();
      for (const [turn, size] of windows.entries()) {
        (notices.length > 0 ? fullestOf(screens) : screens).forEach((screen, at) => {
          const pages = flatPages(screen, size, PEDALS[(at + turn) % PEDALS.length], notices);
          for (const fault of check(pages, screen))
            faults.add(`${size.join('×')} ${screen.name}: ${fault}`);
        });
      }
      return [...faults];
    }

    it('fits each window from 568 × 260 to 2560 × 1440, with nothing overlapping or too small', () => {
      const faults = faultsIn(WINDOWS, (pages) =>
        pages.flatMap(({ layout, whole }) => [...faultsOf(layout, whole)]),
      );
      expect(faults).to.deep.equal([]);
      expect(new Set(screens.map(({ name }) => name)).size).to.be.at.least(20);
    });

    it('shows every control and driver on some page, and heads the table on each', () => {
      const faults = faultsIn(PHONES, function* (pages, { body }) {
        const items = pages.flatMap(({ layout }) => layout.items);
        for (const { name } of body.filter((widget) => 'name' in widget))
          if (!items.some((item) => item.name?.startsWith(name))) yield `${name} is missing`;
        const [heading, ...rows] = body.filter(({ kind }) => kind === 'row');
        if (!heading) return;
        const counts = pages.map(({ layout }) => {
          const texts = layout.items.flatMap(({ text }) => text ?? []);
          const count = rows.filter(({ driver }) =>
            texts.some((text) => reads(text, driver.name)),
          ).length;
          return { count, isHeaded: texts.includes(heading.cells[0]) };
        });
        if (counts.some(({ count, isHeaded }) => count > 0 !== isHeaded))
          yield 'a heading is astray';
        if (counts.reduce((sum, { count }) => sum + count, 0) < rows.length) yield 'a row is lost';
        if (rows.length === 2 && pages.length > 1) yield 'two rows take two pages';
      });
      expect(faults).to.deep.equal([]);
    });

    it('has room for a notice, which hides no score, title or control', () => {
      const faults = faultsIn(
        PHONES,
        // The logo is the one thing that a notice may hide.
        ([{ layout, whole }]) =>
          [...faultsOf(layout, whole)].filter((one) => !one.endsWith('logo')),
        [NOTICE[language]],
      );
      expect(faults).to.deep.equal([]);
    });

    it('fits the panel in VR, where nothing but the default action lies straight ahead', async () => {
      const screens = await everyScreen(language, true);
      const faults = new Set<string>();
      for (const screen of screens.slice(1).filter(({ name }) => name !== 'keep-replay')) {
        for (const { layout, anchor } of pagesOf((pager) => layOutPanel(screen, pager, []))) {
          const ahead = layout.targets.find(({ box }) => distanceTo(box, anchor.x, anchor.y) < 10);
          const wanted = screen.actions[0]?.name;
          const isBoost = screen.shape === 'driving' && !defaultActionOf(screen);
          if (wanted && ahead && (isBoost || ahead.name !== wanted))
            faults.add(`${screen.name}: ${ahead.name} is ahead`);
          for (const fault of faultsOf(layout, PANEL)) faults.add(`${screen.name}: ${fault}`);
        }
      }
      expect([...faults]).to.deep.equal([]);
      expect(screens.map(({ name }) => name)).to.include.members([
        'lobby',
        'vr-ready',
        'vr-lesson',
        'vr-recentre',
      ]);
    });
  });
}
