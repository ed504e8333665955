import { Refusal } from '../../words/message';
import type { Column } from './columns';
import type { Track } from './track';

const MORE = 0x80;
const MAX_NUMBER_BYTES = 5;

/**
 * Each number is stored as its difference from a guess: the last value, plus the last change if
 * the column is one that moves. Nearly all differences are then tiny, and deflate well.
 */
function carriesOn(column: Column): number {
  return column.steps > 1 ? 1 : 0;
}

/** Column after column, in zigzag base-128 numbers. */
export function packTrack(track: Track, firstSample: number, sampleCount: number): Uint8Array {
  const { columns } = track.layout;
  const bytes = new Uint8Array(columns.length * sampleCount * MAX_NUMBER_BYTES);
  let length = 0;
  columns.forEach((column, place) => {
    const momentum = carriesOn(column);
    let last = 0;
    let change = 0;
    for (let sample = 0; sample < sampleCount; sample++) {
      const value = track.get(firstSample + sample, place);
      const miss = value - (last + momentum * change);
      let zigzag = ((miss << 1) ^ (miss >> 31)) >>> 0;
      for (; zigzag >= MORE; zigzag >>>= 7) bytes[length++] = zigzag | MORE;
      bytes[length++] = zigzag;
      change = value - last;
      last = value;
    }
  });
  return bytes.slice(0, length);
}

/** Reads back, in turn, the tracks that `packTrack` wrote. */
export class TrackReader {
  private offset = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly sampleCount: number,
  ) {}

  get done(): boolean {
    return this.offset === this.bytes.length;
  }

  /** An older file may have fewer `columns`, and the others stay 0. */
  read(track: Track, columns?: number): Track {
    track.layout.columns.slice(0, columns).forEach((column, place) => {
      const momentum = carriesOn(column);
      let last = 0;
      let change = 0;
      for (let sample = 0; sample < this.sampleCount; sample++) {
        change = momentum * change + this.nextNumber();
        last += change;
        if (last < column.least * column.steps || last > column.most * column.steps) {
          throw new Refusal({ key: 'replay.altered' });
        }
        track.set(sample, place, last);
      }
    });
    return track;
  }

  private nextNumber(): number {
    let zigzag = 0;
    for (let place = 0; place < MAX_NUMBER_BYTES && !this.done; place++) {
      const byte = this.bytes[this.offset++];
      zigzag |= (byte & ~MORE) << (7 * place);
      if (byte < MORE) return (zigzag >>> 1) ^ -(zigzag & 1);
    }
    throw new Refusal({ key: 'replay.altered' });
  }
}
