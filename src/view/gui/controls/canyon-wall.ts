import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import type { ItemOf } from '../layout/items';
import type { paintCanyon } from '../canyon-painting';
import { CORNER_RADIUS } from '../theme';
import { canvasOf } from './icon';

const BARE_ROCK = '#c8603c';

let paint: typeof paintCanyon | undefined;

/** The picture behind the cup's stops. Until its code has arrived, it is bare rock. */
export class CanyonWall extends Control {
  private item: ItemOf<'canyon'> | undefined;

  show(item: ItemOf<'canyon'>): void {
    this.item = item;
    this.markAsDirty();
    if (paint) return;
    import(/* webpackChunkName: "canyon-painting" */ '../canyon-painting').then(
      ({ paintCanyon }) => {
        paint = paintCanyon;
        this.markAsDirty();
      },
      // The stops work without it, and the next visit asks again.
      () => undefined,
    );
  }

  override _draw(context: ICanvasRenderingContext): void {
    if (!this.item) return;
    const canvas = canvasOf(context);
    const { box, ledges, isFramed } = this.item;
    const { left, top, width } = this._currentMeasure;
    canvas.save();
    canvas.translate(left, top);
    canvas.scale(width / box.width, width / box.width);
    canvas.translate(-box.x, -box.y);
    canvas.beginPath();
    canvas.roundRect(box.x, box.y, box.width + 1, box.height + 1, isFramed ? CORNER_RADIUS : 0);
    canvas.clip();
    canvas.fillStyle = BARE_ROCK;
    canvas.fill();
    paint?.(canvas, box, ledges);
    canvas.restore();
  }

  protected override _getTypeName(): string {
    return 'CanyonWall';
  }
}
