import { MODEL_LIMITS } from '../../../control/formats/cars/limits';
import { Refusal } from '../../../control/words/message';
import type { TextFile } from '../source';
import { countWords, forEachStatement } from '../statements';

/** How many of each thing an OBJ file holds. */
export interface Survey {
  v: number;
  vt: number;
  vn: number;
  corners: number;
  triangles: number;
}

/** Counts without keeping anything, so that a file past the limits is refused at once. */
export function surveyObj({ path: file, text }: TextFile): Survey {
  const survey: Survey = { v: 0, vt: 0, vn: 0, corners: 0, triangles: 0 };
  let curvedSurfaces = 0;
  forEachStatement(file, text, (statement) => {
    const { keyword } = statement;
    if (keyword === 'f') {
      const corners = countWords(statement);
      if (corners < 3) return;
      survey.corners += corners;
      survey.triangles += corners - 2;
      if (survey.triangles > MODEL_LIMITS.triangles) {
        throw pastLimit('modelTooManyTriangles', file, MODEL_LIMITS.triangles);
      }
    } else if (keyword === 'v' || keyword === 'vt' || keyword === 'vn') {
      if (++survey[keyword] > MODEL_LIMITS.vertices) {
        throw pastLimit('modelTooManyVertices', file, MODEL_LIMITS.vertices);
      }
    } else if (keyword === 'surf') {
      curvedSurfaces++;
    }
  });
  if (survey.triangles > 0) return survey;
  if (curvedSurfaces > 0) throw new Refusal({ key: 'modelOnlyCurved', values: { file } });
  throw new Refusal({ key: survey.v > 0 ? 'modelNoFaces' : 'modelNotObj', values: { file } });
}

export function pastLimit(
  key: `modelTooMany${'Triangles' | 'Vertices' | 'Materials' | 'Files'}`,
  file: string,
  limit: number,
): Refusal {
  return new Refusal({ key, values: { file, limit: limit.toLocaleString('en') } });
}
