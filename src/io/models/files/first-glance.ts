import { MODEL_LIMITS } from '../../../control/formats/cars/limits';
import { pastLimit } from '../obj/survey';
import type { Bytes } from '../source';

const NEWLINE = 0x0a;
const SPACE = 0x20;
const FACE = 0x66;
/** From the plus sign to the nine lies all that a face's corners are written with. */
const CORNER_BYTES = { first: 0x2b, last: 0x39 };

/**
 * Refuses too many triangles in a quarter of the time that decoding and surveying take. It counts
 * only plainly written faces, so it errs low, and the survey has the last word.
 */
export function glanceAtTriangles(bytes: Bytes, file: string): void {
  let triangles = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) {
    if (bytes[at + 1] !== FACE || bytes[at + 2] !== SPACE) continue;
    triangles += Math.max(0, countCorners(bytes, at + 3) - 2);
    if (triangles > MODEL_LIMITS.triangles) {
      throw pastLimit('modelTooManyTriangles', file, MODEL_LIMITS.triangles);
    }
  }
}

function countCorners(bytes: Bytes, start: number): number {
  let corners = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === SPACE) continue;
    if (byte < CORNER_BYTES.first || byte > CORNER_BYTES.last) break;
    if (bytes[at - 1] === SPACE) corners++;
  }
  return corners;
}
