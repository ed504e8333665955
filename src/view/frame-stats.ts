import { PerfCounter } from '@babylonjs/core/Misc/perfCounter.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { COLOURS } from './gui/theme';

const REPORT_SECONDS = 1;
const STYLE = `position: fixed; left: 50%; bottom: 0; translate: -50%; padding: 2px 8px;
  font: 12px monospace; white-space: pre; pointer-events: none;
  color: ${COLOURS.cream}; background: ${COLOURS.sheet}`;

/** The figures that `?stats=1` shows, for a player to report from a real phone. */
export class FrameStats {
  text = '';
  private readonly element = Object.assign(document.createElement('div'), { id: 'stats' });
  private draws = 0;
  private frames = 0;
  private seconds = 0;
  private worstSeconds = 0;
  private scriptMs = 0;

  constructor(private readonly scene: Scene) {
    PerfCounter.Enabled = true;
    this.element.style.cssText = STYLE;
    document.body.append(this.element);
  }

  /** Call it after each frame that was drawn. */
  count(seconds: number, scriptMs: number): void {
    const { _drawCalls: drawCalls } = this.scene.getEngine();
    this.draws = drawCalls.current;
    drawCalls.fetchNewFrame();
    this.frames++;
    this.seconds += seconds;
    this.scriptMs += scriptMs;
    this.worstSeconds = Math.max(this.worstSeconds, seconds);
    if (this.seconds < REPORT_SECONDS && this.text) return;
    this.element.textContent = this.text = this.report();
    this.frames = this.seconds = this.worstSeconds = this.scriptMs = 0;
  }

  private report(): string {
    const { frames, seconds, draws } = this;
    const engine = this.scene.getEngine();
    const ms = (value: number): string => `${value.toFixed(1)} ms`;
    return [
      `frame ${ms((1000 * seconds) / frames)} · worst ${ms(1000 * this.worstSeconds)}`,
      `script ${ms(this.scriptMs / frames)} · ${draws} draws · ${engine.getRenderWidth(true)} × ${engine.getRenderHeight(true)}`,
    ].join('\n');
  }
}
