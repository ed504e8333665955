/** A mulberry32 stream, as plain data so that it is cloned with whatever holds it. */
export interface Random {
  state: number;
}

const GOLDEN_RATIO_BITS = 0x9e3779b9;
const UINT32_COUNT = 0x100000000;

/** Different `stream` numbers give unrelated sequences from one seed. */
export function createRandom(seed: number, stream = 0): Random {
  return { state: (seed + Math.imul(stream, GOLDEN_RATIO_BITS)) | 0 };
}

/** From 0 up to, but not including, 1. */
export function nextRandom(random: Random): number {
  random.state = (random.state + 0x6d2b79f5) | 0;
  let bits = Math.imul(random.state ^ (random.state >>> 15), random.state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / UINT32_COUNT;
}

export function randomBetween(random: Random, low: number, high: number): number {
  return low + (high - low) * nextRandom(random);
}

export function randomItem<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(nextRandom(random) * items.length)];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(nextRandom(random) * left.length), 1)[0]);
}
