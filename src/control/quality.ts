import type { Settings } from './saves/settings';

export interface Quality {
  /** Shares of the full resolution. VR keeps more, since its text is part of the picture. */
  flatScale: number;
  vrScale: number;
  detail: 'low' | 'high';
}

/** Best first. */
const LEVELS: readonly Quality[] = [
  { flatScale: 1, vrScale: 1, detail: 'high' },
  { flatScale: 0.85, vrScale: 0.92, detail: 'high' },
  { flatScale: 0.7, vrScale: 0.85, detail: 'high' },
  { flatScale: 0.6, vrScale: 0.78, detail: 'low' },
  { flatScale: 0.5, vrScale: 0.7, detail: 'low' },
];
const LOWEST = LEVELS.length - 1;
const FIXED = { high: 0, medium: 2, low: LOWEST };

const WINDOW_SECONDS = 1;
const TARGET_FRAME_SECONDS = 1 / 60;
/** Multiples of the target: a window is slow above the first, and smooth below the second. */
const SLOW = 1.15;
const SMOOTH = 1.04;
/** One slow window may be a passing hitch. */
const SLOW_WINDOWS = 2;
const FIRST_PATIENCE_WINDOWS = 10;
/** A level that was tried and failed waits this many times longer for its next try. */
const PATIENCE_GROWTH = 4;

/** Trades resolution and effects for frame rate: quickly down, and ever more warily up. */
export class QualityGovernor {
  private level = 0;
  private target = TARGET_FRAME_SECONDS;
  private seconds = 0;
  private frames = 0;
  private slowWindows = 0;
  private smoothWindows = 0;
  private patience = FIRST_PATIENCE_WINDOWS;
  private hasJustRisen = false;
  /** The mean frame time at the best level, when it was last given up. */
  private meanAtBest = 0;

  qualityFor(setting: Settings['quality']): Quality {
    return LEVELS[setting === 'auto' ? this.level : FIXED[setting]];
  }

  /** Call it with the length of each frame that was drawn. */
  measure(frameSeconds: number): void {
    this.seconds += frameSeconds;
    this.frames++;
    if (this.seconds < WINDOW_SECONDS) return;
    const mean = this.seconds / this.frames;
    this.seconds = this.frames = 0;
    this.slowWindows = mean > this.target * SLOW ? this.slowWindows + 1 : 0;
    this.smoothWindows = mean < this.target * SMOOTH ? this.smoothWindows + 1 : 0;
    if (mean < TARGET_FRAME_SECONDS * SMOOTH) this.target = TARGET_FRAME_SECONDS;
    if (this.slowWindows >= SLOW_WINDOWS) this.lower(mean);
    else if (this.smoothWindows >= this.patience && this.level > 0) this.raise();
  }

  private lower(mean: number): void {
    if (this.hasJustRisen) this.patience *= PATIENCE_GROWTH;
    if (this.level === 0) this.meanAtBest = mean;
    this.hasJustRisen = false;
    this.slowWindows = 0;
    if (this.level < LOWEST) {
      this.level++;
    } else if (Math.abs(mean / this.meanAtBest - 1) < SMOOTH - 1) {
      // A quarter of the pixels made no difference: a battery saver holds the rate, not the picture.
      this.target = this.meanAtBest;
      this.level = 0;
    }
  }

  private raise(): void {
    this.level--;
    this.smoothWindows = 0;
    this.hasJustRisen = true;
  }
}
