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
    const width = this.row.length;
    const block = (this.blocks[blockOf(sample)] ??= new Int32Array(BLOCK_SAMPLES * width));
    block[(sample % BLOCK_SAMPLES) * width + column] = steps;
  }

  /** Rounds `row` into a sample. */
  store(sample: number): void {
    for (let column = 0; column < this.row.length; column++) {
      const { steps, least, most, glide } = this.layout.columns[column];
      let value = this.row[column];
      if (glide === 'angle') value -= TURN * Math.round(value / TURN);
      this.set(sample, column, Math.round(clamp(value, least, most) * steps) | 0);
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
}

function blockOf(sample: number): number {
  return Math.floor((sample % MAX_SAMPLES) / BLOCK_SAMPLES);
}
