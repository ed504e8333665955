import { clamp } from '../../model/arithmetic';
import { TICKS_PER_SECOND } from '../../model/state';

const MS_PER_TICK = 1000 / TICKS_PER_SECOND;
const STAMPS = 0x10000;
/** About a second's worth. */
const SAMPLES = 50;
/** Commands aim to be in time this often, unless that means waiting out a stall. */
const PUNCTUAL_SHARE = 0.9;
const MOST_JITTER_TICKS = 6;
const SLOW_PING_MS = 140;

/** Learns, from echoed stamps, which tick a command that is sent now will be in time for. */
export class ServerClock {
  private readonly samples: { offset: number; ping: number }[] = [];
  private offset: number | undefined;

  /** `now` is in milliseconds, and never goes back. `pingMs` is the median round trip. */
  constructor(
    private readonly now: () => number,
    public pingMs = 0,
  ) {}

  /** This device's own time. */
  get ticks(): number {
    return this.now() / MS_PER_TICK;
  }

  get stamp(): number {
    return Math.floor(this.ticks) % STAMPS;
  }

  /** Undefined until the first echo. */
  get dueTick(): number | undefined {
    return this.offset === undefined ? undefined : this.ticks + this.offset;
  }

  /** A press waits this long before it counts, which spares everyone some guessing. */
  get inputDelayTicks(): number {
    return this.pingMs < SLOW_PING_MS ? 2 : 4;
  }

  /** A stamp arrived when the server had played `arrivalTick`, and waited there `heldTicks`. */
  hear(stamp: number, arrivalTick: number, heldTicks: number): void {
    const { samples, ticks } = this;
    const sentAt = Math.floor(ticks) - ((this.stamp - stamp + STAMPS) % STAMPS);
    samples.push({ offset: arrivalTick + 1 - sentAt, ping: ticks - sentAt - heldTicks });
    if (samples.length > SAMPLES) samples.shift();
    const offsets = samples.map(({ offset }) => offset).sort((a, b) => a - b);
    const pings = samples.map(({ ping }) => ping).sort((a, b) => a - b);
    const punctual = offsets[Math.floor(PUNCTUAL_SHARE * offsets.length)];
    this.offset = clamp(punctual, offsets[0], offsets[0] + MOST_JITTER_TICKS);
    this.pingMs = Math.max(0, Math.round(pings[pings.length >> 1] * MS_PER_TICK));
  }

  /** For a new link, whose delays are its own. */
  forget(): void {
    this.samples.length = 0;
    this.offset = undefined;
  }
}
