import type { Box } from '../../../src/control/input/targets';
import { bottomOf, boxAt, inset, rightOf } from '../../../src/view/gui/layout/boxes';
import { partsOf } from '../../../src/view/gui/layout/button-face';
import { isBackdrop, type Item } from '../../../src/view/gui/layout/items';
import type { Layout } from '../../../src/view/gui/layout/layout';
import { measureWidth } from './typefaces';

const LEAST_TARGET = { tap: 48, slider: 48, pedal: 72, stick: 72, field: 72 };
/** A label shrinks to fit its box; under this it is hard to read on a phone. */
const LEAST_TEXT_SIZE = 10;
const HAIR = 0.01;

export const overlap = (one: Box, other: Box) =>
  Math.min(rightOf(one), rightOf(other)) - Math.max(one.x, other.x) > HAIR &&
  Math.min(bottomOf(one), bottomOf(other)) - Math.max(one.y, other.y) > HAIR;
const isInside = (box: Box, frame: Box) =>
  Math.min(box.x - frame.x, box.y - frame.y) > -HAIR &&
  Math.min(rightOf(frame) - rightOf(box), bottomOf(frame) - bottomOf(box)) > -HAIR;
export const nameOf = (item: Item) => item.name ?? item.text ?? item.icon ?? item.kind;
const emsByText = new Map<string, number>();

function widthOf({ text, size }) {
  if (!emsByText.has(text))
    emsByText.set(text, Math.max(...text.split('\n').map((line: string) => measureWidth(line, 1))));
  return emsByText.get(text) * size;
}

/** A line of text covers only as much of its box as its letters do. */
export function inkOf(item: Item): Box {
  if (item.kind !== 'text') return item.box;
  const { box, size, align = 'centre' } = item;
  const spare = Math.max(0, box.width - widthOf(item));
  const x = box.x + spare * { left: 0, centre: 0.5, right: 1 }[align];
  return inset(
    boxAt(x, box.y, box.width - spare, box.height),
    0,
    item.text.includes('\n') ? 0 : Math.max(0, box.height - size) / 2,
  );
}

export function* faultsOf({ items, targets }: Layout, frame: Box) {
  const marks = items.filter(({ kind }) => kind !== 'panel');
  const inks = items.map(inkOf);
  for (const [at, item] of items.entries()) {
    if (!isInside(item.box, frame)) yield `${nameOf(item)} is cut off`;
    for (let earlier = 0; earlier < at; earlier++) {
      if (!isBackdrop(items[earlier]) && overlap(inks[earlier], inks[at]))
        yield `${nameOf(item)} covers ${nameOf(items[earlier])}`;
    }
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
export function* pagesOf<Result extends { layout: Layout }>(layOut: (pager) => Result) {
  let page = 0;
  do {
    const result = layOut({ page, turnTo: (next: number) => (page = next) });
    yield result;
    result.layout.targets.find(({ name }) => name === 'next-page')?.act();
  } while (page > 0);
}
