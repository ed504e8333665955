import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import type { QrRows } from '../../../control/menus/hud';
import { COLOURS } from '../theme';
import { canvasOf } from './icon';

/** A QR code's dark squares, for a light panel. Their edges lie on whole pixels. */
export class QrPicture extends Control {
  private rows: QrRows = [];

  show(rows: QrRows): void {
    if (rows !== this.rows) this.markAsDirty();
    this.rows = rows;
  }

  override _draw(context: ICanvasRenderingContext): void {
    const canvas = canvasOf(context);
    const { left, top, width } = this._currentMeasure;
    const edge = (at: number): number => Math.round((at * width) / this.rows.length);
    canvas.save();
    canvas.translate(Math.round(left), Math.round(top));
    canvas.fillStyle = COLOURS.night;
    this.rows.forEach((row, y) =>
      row.forEach((isDark, x) => {
        if (isDark) canvas.fillRect(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
      }),
    );
    canvas.restore();
  }

  protected override _getTypeName(): string {
    return 'QrPicture';
  }
}
