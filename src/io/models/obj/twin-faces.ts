import type { Face, Outline } from './outline';

/** No two sets of a model's points are likely to agree in a sum that is weighted by these. */
const AXIS_WEIGHTS = [1, Math.SQRT2, Math.PI];

/**
 * Finds polygons that lie on the very points of an earlier one, as the two sides of a SketchUp
 * face do. Cut alike, their triangles can be told for repeats.
 */
export class TwinFaces {
  private readonly firsts = new Map<number, Face>();

  constructor(private readonly outline: Outline) {}

  /** The earlier face that this one is the back of, and where each of its corners lies in this. */
  find(face: Face): { twin: Face; corners: number[] } | undefined {
    const marks = this.marksOf(face);
    const key = [...marks].sort((a, b) => a - b).reduce((sum, mark) => sum * Math.LN2 + mark);
    const twin = this.firsts.get(key);
    if (twin?.size !== face.size) {
      this.firsts.set(key, face);
      return undefined;
    }
    const twinMarks = this.marksOf(twin);
    const start = marks.indexOf(twinMarks[0]);
    const corners = marks.map((_, at) => (start - at + face.size) % face.size);
    const isBack = corners.every((corner, at) => marks[corner] === twinMarks[at]);
    return isBack ? { twin, corners } : undefined;
  }

  /** One number for each corner's place. */
  private marksOf({ start, size }: Face): number[] {
    const { lists, corners } = this.outline;
    const marks: number[] = [];
    for (let corner = start; corner < start + size; corner++) {
      const at = corners.v[corner] * 3;
      marks.push(
        AXIS_WEIGHTS.reduce((sum, weight, axis) => sum + weight * lists.positions[at + axis], 0),
      );
    }
    return marks;
  }
}
