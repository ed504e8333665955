import type { Box } from '../../../control/input/targets';
import { GAP } from '../theme';

export type Side = 'left' | 'right';

export function boxAt(x: number, y: number, width: number, height = width): Box {
  return { x, y, width, height };
}

export const rightOf = (box: Box): number => box.x + box.width;
export const bottomOf = (box: Box): number => box.y + box.height;
export const middleOf = (box: Box): number => box.x + box.width / 2;

export function sharedArea(one: Box, other: Box): number {
  const across = Math.min(rightOf(one), rightOf(other)) - Math.max(one.x, other.x);
  const down = Math.min(bottomOf(one), bottomOf(other)) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

export function inset(box: Box, across: number, down = across): Box {
  return boxAt(box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down);
}

/** A box of the given size in the middle of another. */
export function centredIn(box: Box, width: number, height = width): Box {
  return inset(box, (box.width - width) / 2, (box.height - height) / 2);
}

/** A box centred from side to side in another, with its top at `y`. */
export function centredAt(box: Box, y: number, width: number, height: number): Box {
  return boxAt(middleOf(box) - width / 2, y, width, height);
}

/** Cuts a box into equal columns with gaps between. */
export function columnsOf(box: Box, count: number, gap = GAP): Box[] {
  const width = (box.width - gap * (count - 1)) / count;
  return Array.from({ length: count }, (_, index) =>
    boxAt(box.x + index * (width + gap), box.y, width, box.height),
  );
}
