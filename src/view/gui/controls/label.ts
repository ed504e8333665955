import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import type { TextLook } from '../layout/items';
import { LINE_HEIGHT } from '../layout/wrap';
import { COLOURS, FONT_FAMILY } from '../theme';
import { canvasOf } from './icon';

const OUTLINE_EMS = 0.2;
const DROP_EMS = 0.07;
/** From the middle of a capital letter down to the baseline. */
const BASELINE_EMS = 0.36;
const ALONG = { left: 0, centre: 0.5, right: 1 };

/** Lines of text that shrink to fit their box. Babylon's TextBlock would clip them instead. */
export class Label extends Control {
  private text = '';
  private look: TextLook = { size: 0 };

  show(text: string, look: TextLook): void {
    const before = this.look;
    const isSame =
      text === this.text &&
      look.size === before.size &&
      look.colour === before.colour &&
      look.align === before.align &&
      look.outlined === before.outlined;
    if (!isSame) this.markAsDirty();
    this.text = text;
    this.look = look;
  }

  override _draw(context: ICanvasRenderingContext): void {
    const canvas = canvasOf(context);
    const { left, top, width, height } = this._currentMeasure;
    const { colour = COLOURS.cream, align = 'centre', outlined } = this.look;
    const lines = this.text.split('\n');
    let size = this.look.size * this._host.idealRatio;
    canvas.save();
    canvas.font = `${size}px ${FONT_FAMILY}`;
    const widest = Math.max(...lines.map((line) => canvas.measureText(line).width));
    size *= Math.min(1, width / (widest + (outlined ? OUTLINE_EMS * size : 0)));
    canvas.font = `${size}px ${FONT_FAMILY}`;
    canvas.textAlign = align === 'centre' ? 'center' : align;
    canvas.fillStyle = colour;
    canvas.strokeStyle = COLOURS.night;
    canvas.lineWidth = OUTLINE_EMS * size;
    canvas.lineJoin = 'round';
    const x = left + width * ALONG[align];
    lines.forEach((line, at) => {
      const fromMiddle = (at - (lines.length - 1) / 2) * LINE_HEIGHT + BASELINE_EMS;
      const y = top + height / 2 + fromMiddle * size;
      if (outlined) canvas.strokeText(line, x, y + DROP_EMS * size);
      if (outlined) canvas.strokeText(line, x, y);
      canvas.fillText(line, x, y);
    });
    canvas.restore();
  }

  protected override _getTypeName(): string {
    return 'Label';
  }
}
