import { expect } from 'chai';
import { distanceTo, type Box } from '../../../src/control/input/targets';
import type { Screen } from '../../../src/control/menus/screen';
import { LANGUAGES } from '../../../src/control/words/message';
import { bottomOf, boxAt, inset, rightOf } from '../../../src/view/gui/layout/boxes';
import { partsOf } from '../../../src/view/gui/layout/button-face';
import { layOutFlat, scaleFor } from '../../../src/view/gui/layout/flat';
import type { Item } from '../../../src/view/gui/layout/items';
import type { Layout } from '../../../src/view/gui/layout/layout';
import { layOutPanel, PANEL } from '../../../src/view/gui/layout/panel';
import { everyScreen } from './every-screen';
import { measureWidth } from './typefaces';

const WINDOWS = [
  [320, 568],
  [360, 800],
  [412, 915],
  [768, 1024],
  [1440, 2560],
].flatMap(([short, long]) => [
  [short, long],
  [long, short],
]);
const PEDALS = [
  { steering: 'buttons', leftHanded: false, buttonSize: 'medium' },
  { steering: 'buttons', leftHanded: true, buttonSize: 'large' },
  { steering: 'stick', leftHanded: true, buttonSize: 'small' },
] as const;
const LEAST_TARGET = { tap: 48, slider: 48, pedal: 72, stick: 72 };
/** A label shrinks to fit its box; under this it is hard to read on a phone. */
const LEAST_TEXT_SIZE = 10;
const HAIR = 0.01;

const overlap = (one: Box, other: Box) =>
  Math.min(rightOf(one), rightOf(other)) - Math.max(one.x, other.x) > HAIR &&
  Math.min(bottomOf(one), bottomOf(other)) - Math.max(one.y, other.y) > HAIR;
const isInside = (box: Box, frame: Box) =>
  Math.min(box.x - frame.x, box.y - frame.y) > -HAIR &&
  Math.min(rightOf(frame) - rightOf(box), bottomOf(frame) - bottomOf(box)) > -HAIR;
const nameOf = (item: Item) => item.name ?? item.text ?? item.icon ?? item.kind;
const widthOf = ({ text, size }) =>
  Math.max(...text.split('\n').map((line: string) => measureWidth(line, size)));

/** A line of text covers only as much of its box as its letters do. */
function inkOf(item: Item): Box {
  if (item.kind !== 'text' || item.text.includes('\n')) return item.box;
  const { box, size, align = 'centre' } = item;
  const spare = Math.max(0, box.width - widthOf(item));
  const x = box.x + spare * { left: 0, centre: 0.5, right: 1 }[align];
  return inset(
    boxAt(x, box.y, box.width - spare, box.height),
    0,
    Math.max(0, box.height - size) / 2,
  );
}

function* faultsOf({ items, targets }: Layout, frame: Box) {
  const marks = items.filter(({ kind }) => kind !== 'panel');
  for (const item of items) if (!isInside(item.box, frame)) yield `${nameOf(item)} is cut off`;
  for (const [at, item] of marks.entries()) {
    const other = marks.slice(0, at).find((earlier) => overlap(inkOf(earlier), inkOf(item)));
    if (other) yield `${nameOf(item)} overlaps ${nameOf(other)}`;
  }
  for (const [at, item] of items.entries()) {
    const covers = (earlier: Item) => earlier.kind !== 'panel' && overlap(inkOf(earlier), item.box);
    const other = item.kind === 'panel' && items.slice(0, at).find(covers);
    if (other) yield `a panel covers ${nameOf(other)}`;
  }
  for (const part of marks.flatMap((item) =>
    item.kind === 'button' ? partsOf(item, item.box) : item,
  )) {
    const size =
      part.kind === 'text' && part.text ? (part.size * part.box.width) / widthOf(part) : Infinity;
    if (size < LEAST_TEXT_SIZE) yield `"${part.text}" is squeezed to ${size.toFixed(0)} px`;
  }
  for (const { name, kind, box } of targets) {
    if (Math.min(box.width, box.height) < LEAST_TARGET[kind] - HAIR) yield `${name} is too small`;
  }
}

/** Lays out each page of a screen in turn. */
function* pagesOf<Result extends { layout: Layout }>(layOut: (pager) => Result) {
  let page = 0;
  do {
    const result = layOut({ page, turnTo: (next: number) => (page = next) });
    yield result;
    result.layout.targets.find(({ name }) => name === 'next-page')?.act();
  } while (page > 0);
}

for (const language of LANGUAGES) {
  describe(`Every screen, in ${language}`, () => {
    it('fits each window from 320 × 568 to 2560 × 1440, with nothing overlapping or too small', async () => {
      const screens = await everyScreen(language, false);
      const faults = new Set<string>();
      for (const [width, height] of WINDOWS) {
        const scale = scaleFor(width, height);
        const whole = boxAt(0, 0, width / scale, height / scale);
        screens.forEach((screen: Screen, at) => {
          const frame = { whole, safe: whole, pedals: PEDALS[at % PEDALS.length], notices: [] };
          for (const { layout } of pagesOf((pager) => layOutFlat(screen, { ...frame, pager }))) {
            for (const fault of faultsOf(layout, whole))
              faults.add(`${width}×${height} ${screen.name}: ${fault}`);
          }
        });
      }
      expect([...faults]).to.deep.equal([]);
      expect(new Set(screens.map(({ name }) => name)).size).to.be.at.least(20);
    });

    it('fits the panel in VR, where nothing but the default action lies straight ahead', async () => {
      const screens = await everyScreen(language, true);
      const faults = new Set<string>();
      for (const screen of screens.slice(1).filter(({ name }) => name !== 'keep-replay')) {
        for (const { layout, anchor } of pagesOf((pager) => layOutPanel(screen, pager, []))) {
          const ahead = layout.targets.find(({ box }) => distanceTo(box, anchor.x, anchor.y) < 10);
          const wanted = screen.actions[0]?.name;
          if (wanted && ahead && ahead.name !== wanted)
            faults.add(`${screen.name}: ${ahead.name} is ahead`);
          for (const fault of faultsOf(layout, PANEL)) faults.add(`${screen.name}: ${fault}`);
        }
      }
      expect([...faults]).to.deep.equal([]);
      expect(screens.map(({ name }) => name)).to.include.members([
        'vr-ready',
        'vr-lesson',
        'vr-recentre',
      ]);
    });
  });
}
