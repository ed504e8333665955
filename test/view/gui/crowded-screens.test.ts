import { expect } from 'chai';
import type { Hud } from '../../../src/control/menus/hud';
import { button, paragraph, type Screen } from '../../../src/control/menus/screen';
import { bottomOf, boxAt, centredIn, inset, rightOf } from '../../../src/view/gui/layout/boxes';
import { layOutPanel, PANEL } from '../../../src/view/gui/layout/panel';
import { hintedAmong } from '../../../src/view/gui/layout/pedals';
import { scoreGainOf } from '../../../src/view/gui/layout/score-gain';
import { wrap } from '../../../src/view/gui/layout/wrap';
import { faultsOf, inkOf, nameOf, overlap, pagesOf } from './faults';
import { flatPages, PEDALS, PHONES, WINDOWS } from './windows';

const press = (name: string, label?: string) => button(name, { label, icon: 'star', act() {} });
const driver = (car: number) => ({ car, name: `Driver ${car}`, paint: car, local: car === 0 });
const CORNERS = { left: [press('vr'), press('camera')], right: [press('restart'), press('pause')] };
const CALL = { text: 'Bumped off by Tumbleweed!', tone: 'bad' } as const;
const COUNT = { text: '10', tone: 'count' } as const;

/** The player is last. */
function match(cars: number, hud: Partial<Hud> = {}, rest: Partial<Screen> = {}): Screen {
  const standings = Array.from({ length: cars }, (_, at) => ({
    ...driver(cars - 1 - at),
    place: at + 1,
    score: 20 - at,
    out: false,
  }));
  const feed = [1, 2, 3].map((car) => ({ by: driver(0), victim: driver(car) }));
  return {
    name: 'playing',
    shape: 'driving',
    body: [],
    actions: [],
    corners: CORNERS,
    hud: { standings, feed, status: '1:30', pedals: true, ...hud },
    ...rest,
  };
}

const sheet = (body: Screen['body']): Screen => ({
  name: 'custom-car',
  shape: 'side',
  title: 'Title',
  body,
  actions: [press('done', 'Done')],
  back() {},
});

/** Gathers what `check` finds with each kind of pedals in each window. */
function faultsIn(windows: number[][], screens: Screen[], check) {
  const faults = windows.flatMap((size) =>
    PEDALS.flatMap((pedals) =>
      screens.flatMap((screen) =>
        [...check(flatPages(screen, size, pedals)[0], screen)].map(
          (fault) => `${size.join('×')} ${pedals.steering}: ${fault}`,
        ),
      ),
    ),
  );
  return [...new Set(faults)];
}

describe('The driving screen', () => {
  const inPlay = [2, 8].flatMap((cars) => [CALL, COUNT].map((banner) => match(cars, { banner })));
  const counting = [2, 8].map((cars) =>
    match(
      cars,
      { banner: COUNT, hint: 'Stay on the deck the longest!', feed: [] },
      { actions: [press('undo', 'Undo'), press('use-stick', 'Try the stick')] },
    ),
  );

  it('fits a call, a count, a hint and two actions round every kind of pedals', () => {
    const check = ({ layout, whole }) => faultsOf(layout, whole);
    expect(faultsIn(WINDOWS, [...inPlay, ...counting], check)).to.deep.equal([]);
  });

  it('shows the two leaders and the player', () => {
    const check = ({ layout }) =>
      ['Driver 7', 'Driver 6', 'Driver 0'].filter((name) => !layout.texts.includes(name));
    expect(faultsIn(WINDOWS, [match(8, { feed: [] })], check)).to.deep.equal([]);
  });

  it('leaves the middle to the car', () => {
    const check = ({ layout, whole }) => {
      const middle = centredIn(whole, whole.width * 0.3, whole.height * 0.3);
      return layout.items.filter((item) => overlap(inkOf(item), middle)).map(nameOf);
    };
    expect(faultsIn(PHONES.slice(-2), inPlay, check)).to.deep.equal([]);
  });

  it('keeps a hint and an offer off the spot where the car starts', () => {
    const lesson = match(
      4,
      { hint: 'Hold to drive. Bump that car off!', feed: [] },
      { actions: [press('use-stick', 'Use a stick')] },
    );
    const check = ({ layout, whole: { width, height } }) => {
      const car = centredIn(boxAt(0, 0.62 * height, width, 0), 40);
      return layout.items.filter((item) => overlap(inkOf(item), car)).map(nameOf);
    };
    expect(faultsIn(PHONES, [lesson], check)).to.deep.equal([]);
  });

  it('counts beside the car that a lesson parks straight ahead', () => {
    const lesson = match(4, { banner: { ...COUNT, text: '3' }, hintAt: 'forward', feed: [] });
    const check = ({ layout, whole }) => {
      const lane = centredIn(whole, 60, whole.height);
      const count = layout.items.findLast(({ text }) => text === '3');
      return [...faultsOf(layout, whole), ...(overlap(inkOf(count), lane) ? ['in the lane'] : [])];
    };
    expect(faultsIn(WINDOWS, [lesson], check)).to.deep.equal([]);
  });

  it('gives the hint for one hand only where one hand drives', () => {
    const screen = match(4, { hint: 'Two', oneHandedHint: 'One' });
    const [wide, tall] = PHONES.slice(-2).map((size) => flatPages(screen, size, PEDALS[3])[0]);
    expect(wide.layout.texts).to.include('Two').and.not.include('One');
    expect(tall.layout.texts).to.include('One').and.not.include('Two');
  });

  it('breaks a Chinese hint between clauses, unless that takes another line', () => {
    const hint = '按住前进，把那辆车撞下去！';
    expect(wrap(hint, 10, 100)).to.deep.equal(['按住前进，', '把那辆车撞下去！']);
    expect(wrap(hint, 10, 70)).to.deep.equal(['按住前进，把那', '辆车撞下去！']);
  });

  it('finds the control that a hint is about, or the stick in its place', () => {
    const hinted = (pedals, name?: string) =>
      hintedAmong(flatPages(match(2), PHONES[0], pedals)[0].layout.targets, name)?.name;
    const [buttons, , , point] = PEDALS;
    expect([
      hinted(buttons, 'left'),
      hinted(point, 'left'),
      hinted(point, 'boost'),
      hinted(point),
    ]).to.deep.equal(['left', 'stick', 'boost', undefined]);
  });

  it('flies a local car’s points from its victim to its score, and no one else’s', () => {
    const { hud } = match(8);
    const scoring = (scorer: number) => ({
      ...hud,
      standings: hud.standings.map((one) => ({
        ...one,
        score: one.score + Number(one.car === scorer),
      })),
    });
    expect(scoreGainOf(hud, scoring(0))).to.deep.equal({ car: 0, points: 1, from: 1 });
    expect(scoreGainOf(hud, scoring(3))).to.equal(undefined);
    const check = ({ layout }) => (layout.scores.has(0) ? [] : ['no score to fly to']);
    expect(faultsIn(PHONES, [match(2), match(8)], check)).to.deep.equal([]);
  });

  it('keeps what a thumb holds 24 px from the sides, where a swipe means Back', () => {
    const check = ({ layout, whole }) =>
      layout.targets
        .filter(({ kind }) => kind !== 'tap')
        .filter(({ box }) => Math.min(box.x, whole.width - rightOf(box)) < 23.99)
        .map(({ name }) => name);
    expect(faultsIn(WINDOWS, [match(2)], check)).to.deep.equal([]);
  });

  it('keeps its actions out of reach of the pedals and the corners', () => {
    function* check({ layout: { targets } }, { actions }: Screen) {
      const isAction = ({ name }) => actions.some((action) => action.name === name);
      for (const action of targets.filter(isAction)) {
        for (const other of targets.filter((target) => !isAction(target))) {
          if (overlap(inset(action.box, -18), other.rest ?? other.box))
            yield `${action.name} is by ${other.name}`;
        }
      }
    }
    expect(faultsIn(WINDOWS, counting, check)).to.deep.equal([]);
  });
});

describe('A replay', () => {
  const bar = { shape: 'bar', actions: [press('pause-replay')] } as const;
  const replays = [2, 8].map((cars) => match(cars, { pedals: false, banner: CALL }, bar));

  it('shows names, scores and the clock above its bar', () => {
    const check = ({ layout, whole }) => [
      ...faultsOf(layout, whole),
      ...['Driver 0', '20', '1:30'].filter((text) => !layout.texts.includes(text)),
    ];
    expect(faultsIn(WINDOWS, replays, check)).to.deep.equal([]);
  });

  it('frames the arena above its controls', () => {
    const check = ({ layout, open }) =>
      layout.targets
        .filter(({ name, box }) => name === 'pause-replay' && box.y < bottomOf(open) - 8)
        .map(nameOf);
    expect(faultsIn(WINDOWS, replays, check)).to.deep.equal([]);
  });
});

describe('A sheet', () => {
  it('keeps its tools on the first page, however many warnings it has', () => {
    const warning = paragraph('A texture was missing, so its part is plain. '.repeat(8), 'warning');
    const tools = ['Tip over', 'Turn', 'Rename', 'Export', 'Delete'].map((name) =>
      press(name, name),
    );
    for (const size of PHONES) {
      const pages = flatPages(sheet([warning, warning, warning, ...tools]), size);
      expect(pages[0].layout.texts).to.include.members(tools.map(({ name }) => name));
      expect(pages.flatMap(({ layout, whole }) => [...faultsOf(layout, whole)])).to.deep.equal([]);
      const words = pages.flatMap(({ layout }) => layout.texts).join(' ');
      expect(words.match(/texture/g)).to.have.length(24);
    }
  });

  it('leaves its buttons where they are when they come alive', () => {
    const alive = sheet([paragraph('You win!')]);
    const waiting = { ...alive, actions: [{ ...alive.actions[0], disabled: true }] };
    const [before, after] = [waiting, alive].map(
      (screen) => flatPages(screen, PHONES[0])[0].layout,
    );
    expect(before.items.map(({ box }) => box)).to.deep.equal(after.items.map(({ box }) => box));
    expect(before.targets.map(({ name }) => name)).not.to.include('done');
  });

  it('gives modes and arenas their own rows of pictures, flat and in VR', () => {
    const names = ['mode-duel', 'mode-brawl', 'arena-canyon', 'arena-ice', 'arena-hole'];
    const screen = sheet(
      names.map((name) => ({
        kind: 'picture',
        name,
        picture: name,
        label: 'Survival',
        selected: false,
        act() {},
      })),
    );
    const [panel] = pagesOf((pager) => layOutPanel(screen, pager, []));
    const firstPages = PHONES.map((size) => flatPages(screen, size)[0]);
    for (const { layout, whole } of [...firstPages, { ...panel, whole: PANEL }]) {
      const tops = names.map((name) => layout.targets.find((target) => target.name === name).box.y);
      expect(tops.map((top) => tops.indexOf(top))).to.deep.equal([0, 0, 2, 2, 2]);
      expect([...faultsOf(layout, whole)]).to.deep.equal([]);
    }
  });
});
