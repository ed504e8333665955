import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import type { IconName } from '../../../control/menus/screen';
import { ICON_GRID, ICON_STROKE, ICONS } from '../icons';

/** Babylon types the context by the little that all its platforms share; ours is a browser's. */
export function canvasOf(context: ICanvasRenderingContext): CanvasRenderingContext2D {
  return context as unknown as CanvasRenderingContext2D;
}

const paths = new Map<string, Path2D>();

function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

/** An icon drawn from its paths in the control's `color`, so it is sharp at any size. */
export class Icon extends Control {
  private icon: IconName = 'star';

  show(icon: IconName, colour: string): void {
    if (icon !== this.icon) this.markAsDirty();
    this.icon = icon;
    this.color = colour;
  }

  override _draw(context: ICanvasRenderingContext): void {
    const canvas = canvasOf(context);
    const { left, top, width } = this._currentMeasure;
    const { solid, line, cutOut } = ICONS[this.icon];
    canvas.save();
    canvas.translate(left, top);
    canvas.scale(width / ICON_GRID, width / ICON_GRID);
    canvas.fillStyle = canvas.strokeStyle = this.color;
    canvas.lineWidth = ICON_STROKE;
    canvas.lineCap = canvas.lineJoin = 'round';
    if (cutOut) canvas.fill(pathOf(cutOut), 'evenodd');
    if (solid) canvas.fill(pathOf(solid));
    if (solid) canvas.stroke(pathOf(solid));
    if (line) canvas.stroke(pathOf(line));
    canvas.restore();
  }

  protected override _getTypeName(): string {
    return 'Icon';
  }
}
