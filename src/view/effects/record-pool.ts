import type { Rgb } from '../../control/formats/cars/model-data';

/** A record's four vec4s, as records.glsl names them. */
export const RECORD_ATTRIBUTES = ['placeAndKind', 'motionAndDrag', 'timingAndShape', 'tint'];
export const FLOATS_PER_RECORD = 16;
export const RECORDS_PER_PAGE = 16;

const [PLACE, KIND, MOTION, DRAG, BIRTH, LIFE, SIZE, EXTRA, TINT] = [0, 3, 4, 7, 8, 9, 10, 11, 12];

/**
 * A fixed ring of particles or marks. Each is written once, and a vertex shader works out from the
 * clock where it is now. When the ring is full, the oldest gives way.
 *
 * `add` starts a record, and the chained calls that follow fill it in.
 */
export class RecordPool {
  readonly data: Float32Array;
  /** 1 for each page of records that has changed since its upload. */
  readonly changedPages: Uint8Array;
  /** How many records, from the first, are worth drawing. */
  count = 0;
  private next = 0;
  private current = 0;
  private lastDeath = -Infinity;
  private clockSeconds = -Infinity;

  constructor(readonly capacity: number) {
    this.data = new Float32Array(capacity * FLOATS_PER_RECORD);
    this.changedPages = new Uint8Array(Math.ceil(capacity / RECORDS_PER_PAGE));
  }

  add(kind: number, birthSeconds: number, lifeSeconds: number): this {
    this.current = this.next * FLOATS_PER_RECORD;
    this.changedPages[Math.floor(this.next / RECORDS_PER_PAGE)] = 1;
    this.count = Math.max(this.count, this.next + 1);
    this.next = (this.next + 1) % this.capacity;
    this.lastDeath = Math.max(this.lastDeath, birthSeconds + lifeSeconds);
    this.data.fill(0, this.current, this.current + FLOATS_PER_RECORD);
    this.data[this.current + KIND] = kind;
    this.data[this.current + BIRTH] = birthSeconds;
    this.data[this.current + LIFE] = lifeSeconds;
    return this;
  }

  at(x: number, y: number, z: number): this {
    return this.write(PLACE, x, y, z);
  }

  /** A particle's velocity, or the way that a mark points. `drag` is per second. */
  along(x: number, y: number, z: number, drag = 0): this {
    this.data[this.current + DRAG] = drag;
    return this.write(MOTION, x, y, z);
  }

  /** Each kind's shader says what `extra` means to it. */
  sized(size: number, extra = 0): this {
    this.data[this.current + SIZE] = size;
    this.data[this.current + EXTRA] = extra;
    return this;
  }

  tinted(colour: Readonly<Rgb>, opacity = 1): this {
    this.data[this.current + TINT + 3] = opacity;
    return this.write(TINT, colour[0], colour[1], colour[2]);
  }

  /** Follows the clock. If it went back, what was born since never happened. */
  advanceTo(seconds: number): void {
    if (seconds < this.clockSeconds) this.forgetBirthsAfter(seconds);
    if (seconds > this.lastDeath) this.clear();
    this.clockSeconds = seconds;
  }

  clear(): void {
    this.count = 0;
    this.next = 0;
    this.lastDeath = -Infinity;
    // What comes next may run on another clock.
    this.clockSeconds = -Infinity;
  }

  private forgetBirthsAfter(seconds: number): void {
    this.lastDeath = -Infinity;
    for (let at = 0; at < this.count * FLOATS_PER_RECORD; at += FLOATS_PER_RECORD) {
      if (this.data[at + BIRTH] > Math.fround(seconds)) this.data[at + LIFE] = 0;
      else this.lastDeath = Math.max(this.lastDeath, this.data[at + BIRTH] + this.data[at + LIFE]);
    }
    this.changedPages.fill(1);
  }

  private write(field: number, first: number, second: number, third: number): this {
    this.data[this.current + field] = first;
    this.data[this.current + field + 1] = second;
    this.data[this.current + field + 2] = third;
    return this;
  }
}
