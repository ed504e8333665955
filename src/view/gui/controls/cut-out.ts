import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import type { ItemOf } from '../layout/items';
import { fetchPicture } from '../pictures';
import { canvasOf } from './icon';

const FAINT = 0.45;

/** A portrait or a prize, whole and centred. It is blank until its file has arrived. */
export class CutOut extends Control {
  private shown = '';
  private picture: HTMLImageElement | undefined;

  show({ picture: name, isFaint }: ItemOf<'cut-out'>): void {
    this.alpha = isFaint ? FAINT : 1;
    if (name === this.shown) return;
    this.shown = name;
    this.picture = fetchPicture(name, () => this.markAsDirty());
    this.markAsDirty();
  }

  override _draw(context: ICanvasRenderingContext): void {
    const { picture } = this;
    if (!picture?.complete || picture.naturalWidth === 0) return;
    const canvas = canvasOf(context);
    const { left, top, width, height } = this._currentMeasure;
    const scale = Math.min(width / picture.naturalWidth, height / picture.naturalHeight);
    const [across, down] = [picture.naturalWidth * scale, picture.naturalHeight * scale];
    canvas.save();
    this._applyStates(context);
    canvas.imageSmoothingQuality = 'high';
    canvas.drawImage(picture, left + (width - across) / 2, top + (height - down) / 2, across, down);
    canvas.restore();
  }

  protected override _getTypeName(): string {
    return 'CutOut';
  }
}
