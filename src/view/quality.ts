import type { Settings } from '../control/formats/saves/settings';

export interface Quality {
  /** A share of the full resolution, along each side. */
  scale: number;
  detail: 'low' | 'high';
}

const DETAILS = ['high', 'high', 'high', 'low', 'low'] as const;
const levelsOf = (scales: number[]): Quality[] =>
  scales.map((scale, level) => ({ scale, detail: DETAILS[level] }));
/** Best first. VR keeps more pixels, since its text is part of the picture. */
const FLAT_LEVELS = levelsOf([1, 0.85, 0.7, 0.6, 0.5]);
const VR_LEVELS = levelsOf([1, 0.92, 0.85, 0.78, 0.7]);
const LOWEST = DETAILS.length - 1;
const FIXED = { high: 0, medium: 2, low: LOWEST };

const WINDOW_SECONDS = 1;
const TARGET_FRAME_SECONDS = 1 / 60;
/** No battery saver holds the rate lower than this. */
const SAVER_FRAME_SECONDS = 1 / 30;
/** Multiples of the target: a window is slow above the first, and smooth below the second. */
const SLOW = 1.15;
const SMOOTH = 1.04;
/** One slow window may be a passing hitch. */
const SLOW_WINDOWS = 2;
const FIRST_PATIENCE_WINDOWS = 10;
/** A level that was tried and failed waits this many times longer for its next try. */
const PATIENCE_GROWTH = 4;

/** Finds the level that holds the frame rate: quickly down, and ever more warily up. */
class Ladder {
  level = 0;
  private target = TARGET_FRAME_SECONDS;
  private seconds = 0;
  private frames = 0;
  private slowWindows = 0;
  private smoothWindows = 0;
  private patience = FIRST_PATIENCE_WINDOWS;
  private hasJustRisen = false;
  /** The mean frame time at the best level, when it was last given up. */
  private meanAtBest = 0;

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
    } else if (this.isHeldBySaver(mean)) {
      this.target = this.meanAtBest;
      this.level = 0;
    }
  }

  /** If the fewest pixels are no quicker than the most, the picture is not what holds the rate. */
  private isHeldBySaver(meanAtLowest: number): boolean {
    const isSame = Math.abs(meanAtLowest / this.meanAtBest - 1) < SMOOTH - 1;
    return isSame && meanAtLowest < SAVER_FRAME_SECONDS * SMOOTH;
  }

  private raise(): void {
    this.level--;
    this.smoothWindows = 0;
    this.hasJustRisen = true;
  }
}

/** Trades resolution and effects for frame rate. Two eyes cost more, so VR finds its own level. */
export class QualityGovernor {
  setting: Settings['quality'] = 'auto';
  isInVr = false;
  private readonly flat = new Ladder();
  private readonly vr = new Ladder();

  get quality(): Quality {
    const level = this.setting === 'auto' ? this.ladder.level : FIXED[this.setting];
    return (this.isInVr ? VR_LEVELS : FLAT_LEVELS)[level];
  }

  /** Call it with the length of each frame that was drawn. */
  measure(frameSeconds: number): void {
    // A frame at a fixed level says nothing about the ladder's own.
    if (this.setting === 'auto') this.ladder.measure(frameSeconds);
  }

  private get ladder(): Ladder {
    return this.isInVr ? this.vr : this.flat;
  }
}
