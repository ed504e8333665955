import type { MeshData, TextureMap } from '../../../control/formats/cars/model-data';
import type { Pixels } from './images';

const BYTE_MAX = 255;
/** Points spread over a triangle, as the weights of its second and third corners. */
const SAMPLES = [
  [0.33, 0.33],
  [0.11, 0.13],
  [0.74, 0.12],
  [0.14, 0.73],
  [0.43, 0.1],
  [0.09, 0.45],
  [0.46, 0.44],
];

/** Gives each vertex the texture's mean colour over the triangles around it, in place of its uv. */
export function bakeTexture({ uvs, ...mesh }: MeshData, map: TextureMap, image: Pixels): MeshData {
  if (!uvs) return mesh;
  const { indices } = mesh;
  const sums = new Float64Array(mesh.positions.length);
  const counts = new Float64Array(sums.length / 3);
  const along = (first: number, axis: number, second: number, third: number): number => {
    const value =
      uvs[indices[first] * 2 + axis] * (1 - second - third) +
      uvs[indices[first + 1] * 2 + axis] * second +
      uvs[indices[first + 2] * 2 + axis] * third;
    const placed = value * map.scale[axis] + map.offset[axis];
    return placed - Math.floor(placed);
  };
  for (let first = 0; first < indices.length; first += 3) {
    for (const [second, third] of SAMPLES) {
      const texel = texelAt(image, along(first, 0, second, third), along(first, 1, second, third));
      for (let corner = first; corner < first + 3; corner++) {
        const vertex = indices[corner];
        // A canvas gives clear pixels back as black, so they count for next to nothing.
        const weight = 1 + image.data[texel + 3];
        counts[vertex] += weight;
        for (let channel = 0; channel < 3; channel++)
          sums[vertex * 3 + channel] += weight * image.data[texel + channel];
      }
    }
  }
  return {
    ...mesh,
    colours: Float32Array.from(sums, (sum, at) => sum / counts[Math.floor(at / 3)] / BYTE_MAX),
  };
}

function texelAt({ width, height }: Pixels, u: number, v: number): number {
  const column = Math.min(width - 1, Math.floor(u * width));
  const row = Math.min(height - 1, Math.floor((1 - v) * height));
  return (row * width + column) * 4;
}
