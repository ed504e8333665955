import { mix } from '../model/arithmetic';

/** A display is quick if its beats are shorter than this: over 100 a second. */
const QUICK_BEAT_SECONDS = 0.01;
/** Between one beat and two, at 120 Hz and at 144. */
const LEAST_FRAME_SECONDS = 0.0115;
/** Beats are timed roughly, so each counts for only this much of the estimate. */
const BEAT_WEIGHT = 0.05;

/** Lets whole beats of a quick display go by, since drawing on each would only heat the phone. */
export class FramePacer {
  private beatSeconds = 1 / 60;
  private waitedSeconds = 0;

  /** Returns the length of the frame to run on this beat, if any. In VR, each beat `mustDraw`. */
  frameAfter(seconds: number, mustDraw: boolean): number | undefined {
    this.beatSeconds = mix(
      this.beatSeconds,
      Math.min(seconds, 2 * QUICK_BEAT_SECONDS),
      BEAT_WEIGHT,
    );
    const waited = (this.waitedSeconds += seconds);
    const isEarly = this.beatSeconds < QUICK_BEAT_SECONDS && waited < LEAST_FRAME_SECONDS;
    if (isEarly && !mustDraw) return undefined;
    this.waitedSeconds = 0;
    return waited;
  }
}
