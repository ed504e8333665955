const EMPTY = -1;
const HASH_MULTIPLIER = 0x9e3779b1;

/**
 * For each vertex, the first one that equals it in all the given attributes. A hash table of its
 * own, because a Map keyed by strings takes seconds on a million vertices.
 */
export function firstEqualVertices(count: number, attributes: Float32Array[]): Uint32Array {
  // Adding zero turns -0 into 0, so that equal numbers have equal bits.
  const columns = attributes.map((values) => ({
    bits: new Int32Array(values.map((value) => value + 0).buffer),
    width: values.length / count,
  }));
  const hashOf = (vertex: number): number => {
    let hash = 0;
    for (const { bits, width } of columns) {
      for (let k = 0; k < width; k++) {
        hash = Math.imul(hash ^ bits[vertex * width + k], HASH_MULTIPLIER);
        hash ^= hash >>> 15;
      }
    }
    return hash >>> 0;
  };
  const areEqual = (a: number, b: number): boolean => {
    for (const { bits, width } of columns) {
      for (let k = 0; k < width; k++) if (bits[a * width + k] !== bits[b * width + k]) return false;
    }
    return true;
  };
  const table = new Int32Array(count * 2 + 1).fill(EMPTY);
  return new Uint32Array(count).map((_, vertex) => {
    let slot = hashOf(vertex) % table.length;
    while (table[slot] !== EMPTY && !areEqual(table[slot], vertex))
      slot = (slot + 1) % table.length;
    if (table[slot] === EMPTY) table[slot] = vertex;
    return table[slot];
  });
}
