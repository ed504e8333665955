import { TICKS_PER_SECOND } from '../../model/state';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** While catching up, the sockets get a turn after this many ticks. */
const MOST_TICKS_AT_ONCE = 10;
/** A longer gap is a computer that slept, and no one wants to see that played out. */
const LONGEST_HITCH_MS = 5000;

export interface ClockReading {
  /** How overdue the next tick is. */
  behindMs: number;
  /** The most that any tick was overdue since the last reading. */
  worstBehindMs: number;
  /** Time that was given up, in all. */
  skippedMs: number;
}

/** Calls `tick` every 10 ms on average: ticks that a hitch held up are made good. */
export class Metronome {
  private dueAt = 0;
  private worstBehindMs = 0;
  private skippedMs = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly tick: () => void,
    private readonly now: () => number = () => performance.now(),
  ) {}

  start(): void {
    if (this.timer) return;
    this.dueAt = this.now() + TICK_MS;
    this.timer = setTimeout(this.beat, TICK_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  read(): ClockReading {
    const behindMs = this.timer ? Math.max(0, this.now() - this.dueAt) : 0;
    const worstBehindMs = Math.max(behindMs, this.worstBehindMs);
    this.worstBehindMs = 0;
    return { behindMs, worstBehindMs, skippedMs: this.skippedMs };
  }

  /** Runs the ticks that are due, or the first few of them. */
  readonly beat = (): void => {
    const now = this.now();
    const behindMs = now - this.dueAt;
    this.worstBehindMs = Math.max(this.worstBehindMs, behindMs);
    if (behindMs > LONGEST_HITCH_MS) {
      this.skippedMs += behindMs;
      this.dueAt = now;
    }
    for (let ticks = 0; this.timer && this.dueAt <= now && ticks < MOST_TICKS_AT_ONCE; ticks++) {
      this.dueAt += TICK_MS;
      this.tick();
    }
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.beat, Math.max(1, Math.ceil(this.dueAt - this.now())));
  };
}
