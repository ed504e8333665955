import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import type { Control } from '@babylonjs/gui/2D/controls/control.js';
import { place } from '../controls/place';
import { boxAt } from '../layout/boxes';

/** A control that moves over a layout. It keeps to whole units, so at rest it repaints nothing. */
export class Sprite<Look extends Control> {
  private box = boxAt(0, 0, 0);

  constructor(
    texture: AdvancedDynamicTexture,
    readonly control: Look,
  ) {
    control.zIndex = 1;
    control.isVisible = false;
    texture.addControl(control);
  }

  /** Centres it on a point. */
  showAt(x: number, y: number, width: number, height = width): void {
    const { box, control } = this;
    const left = Math.round(x - width / 2);
    const top = Math.round(y - height / 2);
    control.isVisible = true;
    if (left === box.x && top === box.y && width === box.width && height === box.height) return;
    this.box = boxAt(left, top, width, height);
    place(control, this.box);
  }

  hide(): void {
    this.control.isVisible = false;
  }
}
