import { Control } from '@babylonjs/gui/2D/controls/control.js';
import type { Box } from '../../../control/input/targets';

/** Babylon prints and parses each length that it is given, even one that it has already. */
const places = new WeakMap<Control, Box>();

export function isPlacedAt(control: Control, { x, y, width, height }: Box): boolean {
  const box = places.get(control);
  return x === box?.x && y === box.y && width === box.width && height === box.height;
}

/** Puts a control at a box, measured from its parent's top left corner. */
export function place(control: Control, box: Box): void {
  if (isPlacedAt(control, box)) return;
  places.set(control, box);
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  control.leftInPixels = box.x;
  control.topInPixels = box.y;
  control.widthInPixels = box.width;
  control.heightInPixels = box.height;
}
