import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { CAR_BUDGET } from '../../../control/formats/cars/limits';
import type { ModelData } from '../../../control/formats/cars/model-data';
import { completeNormals } from '../mesh/normals';
import { areaOf } from '../mesh/surface';
import { firstEqualVertices } from '../mesh/weld';
import { fromShell, type Shell } from './shell';
import { isTextured } from './textures';

type Simplified = Omit<ModelData, 'textures'>;

const MOST_INDICES = CAR_BUDGET.triangles * 3;
/** As a share of the model's size. */
const LARGEST_ERROR = 0.03;
/** A result with less of the area than this has lost parts that can be seen. */
const LEAST_AREA_SHARE = 0.5;
/** Red, green, blue and opacity, against the shape. */
const COLOUR_WEIGHTS = [0.5, 0.5, 0.5, 0.5];
/** meshoptimizer's mark for a seam that may shorten but never open. */
const PROTECTED = 2;

export function isHeavy({ surface }: Shell): boolean {
  return surface.indices.length > MOST_INDICES;
}

/** Collapses edges, keeping the textures' seams. Undefined if that cannot meet the budget. */
export async function simplifyCarefully(shell: Shell): Promise<Simplified | undefined> {
  await MeshoptSimplifier.ready;
  const { positions } = shell.surface;
  const welded = weld(shell);
  const [indices] = MeshoptSimplifier.simplifyWithAttributes(
    welded,
    positions,
    3,
    visibleColours(shell),
    COLOUR_WEIGHTS.length,
    COLOUR_WEIGHTS,
    textureSeams(shell, welded),
    MOST_INDICES,
    LARGEST_ERROR,
    // Without Sparse, the vertices that welding left unused would still count as seams.
    ['Permissive', 'Prune', 'Sparse'],
  );
  const isWhole = areaOf({ positions, indices }) >= LEAST_AREA_SHARE * areaOf(shell.surface);
  return indices.length <= MOST_INDICES && isWhole ? withTriangles(shell, indices) : undefined;
}

/** Merges whatever lies close together. It always meets the budget, but would smear a texture. */
export async function simplifyRoughly(shell: Shell): Promise<Simplified> {
  await MeshoptSimplifier.ready;
  const { positions, indices: all } = shell.surface;
  const [indices] = MeshoptSimplifier.simplifySloppy(all, positions, 3, null, MOST_INDICES, 1);
  // Of a cloud of specks, nothing is left.
  const isUsable = indices.length > 0 && indices.length <= MOST_INDICES;
  return withTriangles(shell, isUsable ? indices : all.slice(0, MOST_INDICES));
}

/** Joins vertices that differ only by their normals, or a flat-shaded model would be all seams. */
function weld({ surface, materialOf }: Shell): Uint32Array {
  const { positions, uvs, colours, indices } = surface;
  const firsts = firstEqualVertices(materialOf.length, [positions, uvs, colours, materialOf]);
  return indices.map((vertex) => firsts[vertex]);
}

function visibleColours({ surface, materialOf, materials }: Shell): Float32Array {
  return new Float32Array(materialOf.length * 4).map((_, at) => {
    const vertex = Math.floor(at / 4);
    const channel = at % 4;
    const { diffuse, opacity } = materials[materialOf[vertex]];
    return channel === 3 ? opacity : diffuse[channel] * surface.colours[vertex * 3 + channel];
  });
}

function textureSeams({ surface, materialOf, materials }: Shell, welded: Uint32Array): Uint8Array {
  const points = firstEqualVertices(materialOf.length, [surface.positions]);
  const textured = materials.map(isTextured);
  const seams = new Uint8Array(materialOf.length);
  for (const vertex of welded) {
    const point = points[vertex];
    const hasTexture = textured[materialOf[vertex]] || textured[materialOf[point]];
    if (point !== vertex && hasTexture) seams[point] = seams[vertex] = PROTECTED;
  }
  return seams;
}

function withTriangles(shell: Shell, indices: Uint32Array): Simplified {
  const surface = {
    ...shell.surface,
    indices,
    normals: new Float32Array(shell.surface.normals.length),
  };
  return fromShell({ ...shell, surface }, completeNormals(surface));
}
