import { boundsOf, type Bounds, type Vector } from '../../../control/formats/cars/bounds';
import { completeNormals } from '../mesh/normals';
import { areaOf, joinSurfaces, lengthOf, splitSurface, type MeshSurface } from '../mesh/surface';
import type { OnProgress } from '../source';
import type { Outline } from './outline';
import { plainText } from './plain-text';
import { loadWithPlugin } from './plugin';
import { triangulate } from './triangulate';

/** As in the file, in its own units. */
export interface Measurements {
  triangles: number;
  size: Vector;
  area: number;
}

/** The plugin takes a file in pieces, which bounds its memory and its searches, and gives progress. */
const CORNERS_A_PIECE = 3 * 4_096;
/** A scan in map coordinates lies so many times its size from the origin that 32 bits blur it. */
const FAR_AWAY = 1_000;

/** The triangles of each of the outline's parts, by the part's number. */
export async function loadGeometry(
  outline: Outline,
  onProgress?: OnProgress,
): Promise<{ surfaces: Map<number, MeshSurface>; figures: Measurements }> {
  const { positions, colours } = outline.lists;
  const { corners, parts } = triangulate(outline);
  const indices = corners.map((corner) => outline.corners.v[corner]);
  const bounds = boundsOf([{ positions, indices }]);
  const area = areaOf({ positions, indices });

  const pieces: MeshSurface[] = [];
  for (let at = 0; at < corners.length; at += CORNERS_A_PIECE) {
    onProgress?.(at / corners.length);
    const text = plainText(outline, corners.slice(at, at + CORNERS_A_PIECE), originFor(bounds));
    pieces.push(await loadWithPlugin(text));
  }
  const whole = joinSurfaces(pieces);
  // The plugin paints a vertex that has no colour grey.
  if (!colours) whole.colours.fill(1);
  return {
    surfaces: splitSurface(completeNormals(whole), (triangle) => parts[triangle]),
    figures: { triangles: outline.triangles, size: bounds.size, area },
  };
}

function originFor({ centre, size }: Bounds): Vector {
  return lengthOf(centre) > FAR_AWAY * lengthOf(size) ? centre : [0, 0, 0];
}
