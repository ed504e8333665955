// Tables over the square that holds any arena, so that a tick need not measure every edge.
import { clamp } from '../arithmetic';
import { MOST_RADIUS } from './layout';
import type { Work } from '../work';

const HALF_WIDTH = MOST_RADIUS + 2;
const SAMPLES_PER_METRE = 4;
const SAMPLES = 2 * HALF_WIDTH * SAMPLES_PER_METRE + 1;
const LAST_SQUARE = SAMPLES - 1.001;
const CELL_METRES = 2;
const CELLS = (2 * HALF_WIDTH) / CELL_METRES;
export const RANKED_CELLS = CELLS * CELLS;
/** From a cell's centre to its corner, rounded up. */
const CELL_REACH = 1.42;

/** A distance, sampled. It reads true beside a straight edge, and within 10 cm at a corner. */
export type DistanceField = Float32Array;

export function* sampleField(measure: (x: number, z: number) => number): Work<DistanceField> {
  const field = new Float32Array(SAMPLES * SAMPLES);
  const metres = (sample: number): number => sample / SAMPLES_PER_METRE - HALF_WIDTH;
  const sampleRow = (row: number): void => {
    for (let i = 0; i < SAMPLES; i++) field[row * SAMPLES + i] = measure(metres(i), metres(row));
  };
  for (let row = 0; row < SAMPLES; row++) yield sampleRow(row);
  return field;
}

export function readField(field: DistanceField, x: number, z: number): number {
  const across = clamp((x + HALF_WIDTH) * SAMPLES_PER_METRE, 0, LAST_SQUARE);
  const along = clamp((z + HALF_WIDTH) * SAMPLES_PER_METRE, 0, LAST_SQUARE);
  const i = (along | 0) * SAMPLES + (across | 0);
  const share = across - (across | 0);
  const near = field[i] + (field[i + 1] - field[i]) * share;
  const far = field[i + SAMPLES] + (field[i + SAMPLES + 1] - field[i + SAMPLES]) * share;
  return near + (far - near) * (along - (along | 0));
}

/** For each cell, a row of all the things, nearest first, and the least that each can be away. */
export interface Ranking {
  count: number;
  things: Uint8Array;
  leastMetres: Float32Array;
}

export function* rankByCell<Thing>(
  things: readonly Thing[],
  measure: (thing: Thing, x: number, z: number) => number,
): Work<Ranking> {
  const count = things.length;
  const size = RANKED_CELLS * count;
  const ranking = { count, things: new Uint8Array(size), leastMetres: new Float32Array(size) };
  const centre = (cell: number): number => (cell + 0.5) * CELL_METRES - HALF_WIDTH;
  for (let cell = 0; cell * count < size; cell++) {
    const [x, z] = [centre(cell % CELLS), centre(Math.floor(cell / CELLS))];
    const metres = things.map((thing) => measure(thing, x, z));
    const order = things.map((_, i) => i).sort((a, b) => metres[a] - metres[b] || a - b);
    order.forEach((thing, place) => {
      ranking.things[cell * count + place] = thing;
      ranking.leastMetres[cell * count + place] = metres[thing] - CELL_REACH;
    });
    yield;
  }
  return ranking;
}

/** The cell that a point lies in. Its row begins at this times the ranking's count. */
export function rankedCellAt(x: number, z: number): number {
  const across = ((x + HALF_WIDTH) / CELL_METRES) | 0;
  const along = ((z + HALF_WIDTH) / CELL_METRES) | 0;
  return withinGrid(along) * CELLS + withinGrid(across);
}

function withinGrid(cell: number): number {
  return cell < 0 ? 0 : cell < CELLS ? cell : CELLS - 1;
}

/** Where the row for a point begins. */
export function rowAt(ranking: Ranking, x: number, z: number): number {
  return rankedCellAt(x, z) * ranking.count;
}
