import type { Visit } from './menus-port';

const DOUBLE_TAP = { seconds: 0.4, reach: 32 };

/** Keeps the second half of a double tap from pressing what the first half has brought up. */
export class DoubleTapGuard {
  private last: { x: number; y: number; visit: Visit; secondsLeft: number } | undefined;

  /** Call it as a tap lifts, before it acts. */
  note(x: number, y: number, visit: Visit): void {
    this.last = { x, y, visit, secondsLeft: DOUBLE_TAP.seconds };
  }

  run(seconds: number): void {
    if (this.last && (this.last.secondsLeft -= seconds) <= 0) this.last = undefined;
  }

  /** Call it as a finger lands. Only the same spot, on another screen, is held back. */
  holdsBack(x: number, y: number, visit: Visit): boolean {
    const { last } = this;
    if (last && Math.hypot(x - last.x, y - last.y) <= DOUBLE_TAP.reach) return visit !== last.visit;
    this.last = undefined;
    return false;
  }
}
