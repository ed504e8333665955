import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import { canvasOf } from './icon';

const LOGO_URL = new URL('../../../../assets/brand/logo.svg', import.meta.url).href;

/** The drawing takes long to paint, so that is done once, on a canvas of its own size. */
let painting: Promise<HTMLCanvasElement> | undefined;

async function paint(): Promise<HTMLCanvasElement> {
  const drawing = new Image();
  drawing.src = LOGO_URL;
  await drawing.decode();
  const canvas = document.createElement('canvas');
  canvas.width = drawing.naturalWidth;
  canvas.height = drawing.naturalHeight;
  canvas.getContext('2d')?.drawImage(drawing, 0, 0);
  return canvas;
}

/** The loading screen's logo, which the browser already holds. */
export class Logo extends Control {
  private picture: HTMLCanvasElement | undefined;

  constructor() {
    super('logo');
    (painting ??= paint()).then(
      (picture) => {
        this.picture = picture;
        this.markAsDirty();
      },
      () => (painting = undefined),
    );
  }

  override _draw(context: ICanvasRenderingContext): void {
    const { left, top, width, height } = this._currentMeasure;
    if (this.picture) canvasOf(context).drawImage(this.picture, left, top, width, height);
  }

  protected override _getTypeName(): string {
    return 'Logo';
  }
}
