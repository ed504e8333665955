import type { Scene } from '@babylonjs/core/scene.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';

/** Past this, text looks no sharper and costs more to paint. */
const MOST_PIXEL_RATIO = 3;
const OVERLAY_STYLE = 'position: fixed; inset: 0; width: 100%; height: 100%; pointer-events: none';

/**
 * A Babylon GUI whose canvas lies over the game's in the page, and is never uploaded to WebGL.
 * So a new score costs no upload, and text stays sharp when the scene's resolution drops.
 */
export class Overlay extends AdvancedDynamicTexture {
  readonly element = this.getContext().canvas as HTMLCanvasElement;

  constructor(scene: Scene) {
    super('flat screen', { width: 1, height: 1, scene, useStandalone: true });
    this.element.id = 'screen';
    this.element.style.cssText = OVERLAY_STYLE;
    scene.getEngine().getRenderingCanvas()?.after(this.element);
  }

  /** `width` and `height` are in CSS pixels, and `scale` of those make a layout unit. */
  fit(width: number, height: number, scale: number): void {
    const ratio = Math.min(MOST_PIXEL_RATIO, devicePixelRatio);
    this.scaleTo(Math.round(width * ratio), Math.round(height * ratio));
    this.idealWidth = width / scale;
  }

  /** Paints whatever has changed. */
  paint(): void {
    this._checkUpdate(null);
  }

  override update(): void {
    // There is nothing to upload: the browser composites the canvas itself.
  }
}
