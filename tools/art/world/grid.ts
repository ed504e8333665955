import { clamp, mix } from './curves';

/** Samples of a field over a square about the origin, read back with interpolation. */
export class Grid {
  private readonly size: number;
  private readonly values: Float32Array;

  /** `field` is called row by row, with x rising. */
  constructor(
    private readonly reach: number,
    private readonly cell: number,
    field: (x: number, y: number) => number,
  ) {
    this.size = Math.ceil((2 * reach) / cell) + 1;
    this.values = new Float32Array(this.size ** 2).map((_, index) =>
      field((index % this.size) * cell - reach, Math.floor(index / this.size) * cell - reach),
    );
  }

  at(x: number, y: number): number {
    const { size, values } = this;
    const column = clamp((x + this.reach) / this.cell, 0, size - 1.001);
    const row = clamp((y + this.reach) / this.cell, 0, size - 1.001);
    const first = Math.floor(row) * size + Math.floor(column);
    const across = column - Math.floor(column);
    const near = mix(values[first], values[first + 1], across);
    const far = mix(values[first + size], values[first + size + 1], across);
    return mix(near, far, row - Math.floor(row));
  }
}
