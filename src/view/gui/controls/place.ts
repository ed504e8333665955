import { Control } from '@babylonjs/gui/2D/controls/control.js';
import type { Box } from '../../../control/input/targets';

/** Puts a control at a box, measured from its parent's top left corner. */
export function place(control: Control, box: Box): void {
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  control.leftInPixels = box.x;
  control.topInPixels = box.y;
  control.widthInPixels = box.width;
  control.heightInPixels = box.height;
}
