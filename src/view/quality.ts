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
/** Rates that a headset must hold. A quicker display is smooth on every other beat. */
const HEADSET_HERTZ = [72, 80, 90];
/** Multiples of the target: a window is slow above the first, and smooth below the second. */
const SLOW = 1.15;
const SMOOTH = 1.04;
/** A frame this many times the median is a hitch, and says nothing about the picture's cost. */
const HITCH = 3.5;
/** One slow window may pass by itself. */
const SLOW_WINDOWS = 2;
const FIRST_PATIENCE_WINDOWS = 10;
/** A level that was tried and failed waits this many times longer for its next try. */
const PATIENCE_GROWTH = 4;

const isNear = (seconds: number, other: number): boolean =>
  Math.abs(seconds / other - 1) < SMOOTH - 1;

/** Finds the level that holds the frame rate: quickly down, and ever more warily up. */
class Ladder {
  level = 0;
  /** A frame at the display's own rate. */
  private beat = TARGET_FRAME_SECONDS;
  /** The beat, unless something other than the picture holds the rate lower. */
  private target = TARGET_FRAME_SECONDS;
  private seconds = 0;
  private readonly frames: number[] = [];
  private slowWindows = 0;
  private smoothWindows = 0;
  private patience = FIRST_PATIENCE_WINDOWS;
  private hasJustRisen = false;
  /** The frame time at the best level, when it was last given up. */
  private paceAtBest = 0;

  /** `quickerHertz` are the rates above 60 that are worth holding, on a display that has one. */
  constructor(private readonly quickerHertz: readonly number[] = []) {}

  measure(frameSeconds: number): void {
    this.seconds += frameSeconds;
    this.frames.push(frameSeconds);
    if (this.seconds >= WINDOW_SECONDS) this.closeWindow();
  }

  private closeWindow(): void {
    const frames = this.frames.splice(0).sort((a, b) => a - b);
    const median = frames[frames.length >> 1];
    const usual = frames.filter((seconds) => seconds < HITCH * median);
    const pace = usual.reduce((sum, seconds) => sum + seconds, 0) / usual.length;
    const hertz = this.quickerHertz.find((rate) => isNear(median, 1 / rate));
    this.seconds = 0;
    if (hertz) this.beat = 1 / hertz;
    if (hertz || pace < this.beat * SMOOTH) this.target = this.beat;

    this.slowWindows = pace > this.target * SLOW ? this.slowWindows + 1 : 0;
    this.smoothWindows = pace < this.target * SMOOTH ? this.smoothWindows + 1 : 0;
    if (this.slowWindows >= SLOW_WINDOWS) this.lower(pace);
    else if (this.smoothWindows >= this.patience && this.level > 0) this.raise();
  }

  private lower(pace: number): void {
    if (this.hasJustRisen) this.patience *= PATIENCE_GROWTH;
    if (this.level === 0) this.paceAtBest = pace;
    this.hasJustRisen = false;
    this.slowWindows = 0;
    if (this.level < LOWEST) {
      this.level++;
    } else if (isNear(pace, this.paceAtBest) && pace < SAVER_FRAME_SECONDS * SMOOTH) {
      // The fewest pixels are no quicker than the most, so the picture is not what holds the rate.
      this.target = pace;
      this.level = 0;
    } else if (isNear(pace, SAVER_FRAME_SECONDS)) {
      // The best level may only have had a bad moment, so the levels are tried again.
      this.target = pace;
    }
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
  private readonly vr = new Ladder(HEADSET_HERTZ);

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
