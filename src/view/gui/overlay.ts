import type { Scene } from '@babylonjs/core/scene.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import { Container } from '@babylonjs/gui/2D/controls/container.js';
import type { Control } from '@babylonjs/gui/2D/controls/control.js';
import { Measure } from '@babylonjs/gui/2D/measure.js';
import { StalePatches } from './stale-patches';

/** Past this, text looks no sharper and costs more to paint. */
const MOST_PIXEL_RATIO = 3;
const OVERLAY_STYLE = 'position: fixed; inset: 0; width: 100%; height: 100%; pointer-events: none';

const isStale = (control: Control): boolean =>
  control.isDirty || (control instanceof Container && control.children.some(isStale));

/**
 * A Babylon GUI whose canvas lies over the game's in the page, and is never uploaded to WebGL.
 * So a new score costs no upload, and text stays sharp when the scene's resolution drops.
 */
export class Overlay extends AdvancedDynamicTexture {
  readonly element = this.getContext().canvas as HTMLCanvasElement;
  private readonly stale = new StalePatches();
  private hasChanged = true;

  constructor(scene: Scene) {
    super('flat screen', { width: 1, height: 1, scene, useStandalone: true });
    // Babylon would paint everything again whenever any control came or went.
    this.rootContainer.invalidateRect = () => undefined;
    this.element.id = 'screen';
    this.element.style.cssText = OVERLAY_STYLE;
    scene.getEngine().getRenderingCanvas()?.after(this.element);
  }

  /** `width` and `height` are in CSS pixels, and `scale` of those make a layout unit. */
  fit(width: number, height: number, scale: number): void {
    const ratio = Math.min(MOST_PIXEL_RATIO, devicePixelRatio);
    this.scaleTo(Math.round(width * ratio), Math.round(height * ratio));
    this.idealWidth = width / scale;
    this.rootContainer._markAllAsDirty();
  }

  /** Finds what has changed, and paints up to so many patches of it. The rest wait for the next call. */
  paint(mostPatches = Infinity): void {
    if (this.hasChanged) this.layOutChanges();
    for (let painted = 0; painted < mostPatches; painted++) {
      const patch = this.stale.take();
      if (!patch) return;
      const { left, top, right, bottom } = patch;
      const context = this.getContext();
      context.clearRect(left, top, right - left, bottom - top);
      this.rootContainer._render(context, new Measure(left, top, right - left, bottom - top));
    }
  }

  /** Babylon keeps one box round all changes, which for a clock and a pedal is the whole screen. */
  override invalidateRect(left: number, top: number, lastX: number, lastY: number): void {
    this.stale.add({ left, top, right: lastX + 1, bottom: lastY + 1 });
  }

  override markAsDirty(): void {
    this.hasChanged = true;
  }

  override update(): void {
    // There is nothing to upload: the browser composites the canvas itself.
  }

  /** Babylon's own would measure every button again whenever one control had moved. */
  private layOutChanges(): void {
    const { rootContainer: root } = this;
    const context = this.getContext();
    const { width, height } = this.getSize();
    const whole = new Measure(0, 0, width, height);
    if (root.isDirty) root._layout(whole, context);
    else for (const child of root.children) if (isStale(child)) child._layout(whole, context);
    this.hasChanged = false;
  }
}
