import { Control } from '@babylonjs/gui/2D/controls/control.js';
import type { Box } from '../../../control/input/targets';

/** Babylon prints and parses each length that it is given, even one that it has already. */
const places = new WeakMap<Control, Box>();

const isSame = (a: Box, b: Box | undefined): boolean =>
  a.x === b?.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** Puts a control at a box, measured from its parent's top left corner. */
export function place(control: Control, box: Box): void {
  if (isSame(box, places.get(control))) return;
  places.set(control, box);
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  control.leftInPixels = box.x;
  control.topInPixels = box.y;
  control.widthInPixels = box.width;
  control.heightInPixels = box.height;
}
