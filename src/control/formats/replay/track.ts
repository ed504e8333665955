import { clamp } from '../../../model/arithmetic';
import { MAX_SAMPLES, type RowFormat } from './columns';

const BLOCK_SAMPLES = 1000;
const TURN = 2 * Math.PI;

/** A moment between two samples. One object carries it, so that no number is boxed on the way. */
export interface Instant {
  before: number;
  after: number;
  /** How far from one to the other, from 0 to 1. */
  share: number;
}

/**
 * One thing's samples, as rows of whole numbers. It grows a block at a time and never copies;
 * past MAX_SAMPLES it writes over its oldest rows. A row never written is all zeros.
 */
export class Track {
  /** Values in their own units, on their way in or out. */
  readonly row: Float64Array;
  private readonly blocks: (Int32Array | undefined)[] = [];

  constructor(readonly layout: RowFormat) {
    this.row = new Float64Array(layout.columns.length);
  }

  get(sample: number, column: number): number {
    const block = this.blocks[blockOf(sample)];
    return block ? block[(sample % BLOCK_SAMPLES) * this.row.length + column] : 0;
  }

  set(sample: number, column: number, steps: number): void {
    this.blockFor(sample)[(sample % BLOCK_SAMPLES) * this.row.length + column] = steps;
  }

  /** Rounds `row` into a sample. */
  store(sample: number): void {
    const { row } = this;
    const block = this.blockFor(sample);
    const start = (sample % BLOCK_SAMPLES) * row.length;
    for (let column = 0; column < row.length; column++) {
      const { steps, least, most, glide } = this.layout.columns[column];
      let value = row[column];
      if (glide === 'angle') value -= TURN * Math.round(value / TURN);
      block[start + column] = Math.round(clamp(value, least, most) * steps);
    }
  }

  /** Fills `row` with the values at an instant, or, if `held`, at the sample before it. */
  blend(instant: Instant, held: boolean): Float64Array {
    for (let column = 0; column < this.row.length; column++) {
      const { steps, glide } = this.layout.columns[column];
      const from = this.get(instant.before, column) / steps;
      let change = this.get(instant.after, column) / steps - from;
      if (glide === 'angle') change -= TURN * Math.round(change / TURN);
      else if (Math.abs(change) > glide) change = 0;
      this.row[column] = held ? from : from + change * instant.share;
    }
    return this.row;
  }

  private blockFor(sample: number): Int32Array {
    return (this.blocks[blockOf(sample)] ??= new Int32Array(BLOCK_SAMPLES * this.row.length));
  }
}

function blockOf(sample: number): number {
  return Math.floor((sample % MAX_SAMPLES) / BLOCK_SAMPLES);
}
