import type { MatchState } from '../../model/state';

const HARD_STRENGTH = 0.6;
const HOLD_SECONDS = 0.06;
/** The picture that is held is this long after the blow, when its flash and squash show. */
const DELAY_TICKS = 2;
/** A pile-up gets one hold, where one for each hit would be a stutter. */
const REST_TICKS = 50;

/** Stops the clock for an instant when a local car is in a hard hit. No tick is lost or changed. */
export class HitHold {
  private dueTick = -Infinity;
  private leftSeconds = 0;

  notice({ events, tick }: MatchState, localCars: readonly number[]): void {
    for (let i = 0; i < events.length && tick >= this.dueTick + REST_TICKS; i++) {
      const event = events[i];
      if (event.type !== 'hit' || event.strength < HARD_STRENGTH) continue;
      if (!localCars.includes(event.car) && !localCars.includes(event.other)) continue;
      this.dueTick = tick + DELAY_TICKS;
      this.leftSeconds = HOLD_SECONDS;
    }
  }

  cancel(): void {
    this.leftSeconds = 0;
  }

  /** Takes what it needs of a frame's time, and returns the rest. */
  take(seconds: number, tick: number): number {
    if (tick < this.dueTick) return seconds;
    const taken = Math.min(seconds, this.leftSeconds);
    this.leftSeconds -= taken;
    return seconds - taken;
  }
}
