import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import { CORNER_RADIUS } from '../theme';
import { canvasOf } from './icon';

/** An outline in the control's `color`: a circle if its box is square and it `isRound`. */
export class Ring extends Control {
  isRound = true;

  constructor(
    private readonly lineWidth: number,
    private readonly fill = 'transparent',
  ) {
    super('ring');
  }

  override _draw(context: ICanvasRenderingContext): void {
    const canvas = canvasOf(context);
    const { left, top, width, height } = this._currentMeasure;
    const { idealRatio } = this._host;
    const line = this.lineWidth * idealRatio;
    const radius = this.isRound ? height : 1.5 * CORNER_RADIUS * idealRatio;
    canvas.save();
    this._applyStates(context);
    canvas.beginPath();
    canvas.roundRect(left + line, top + line, width - 2 * line, height - 2 * line, radius);
    canvas.fillStyle = this.fill;
    canvas.fill();
    canvas.lineWidth = line;
    canvas.strokeStyle = this.color;
    canvas.stroke();
    canvas.restore();
  }

  protected override _getTypeName(): string {
    return 'Ring';
  }
}
