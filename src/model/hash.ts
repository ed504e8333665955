import type { MatchState } from './state';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** FNV-1a, as eight hexadecimal digits. */
export function hashText(text: string): string {
  let hash = FNV_OFFSET;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** Covers every number in a match to its last bit, since JSON writes numbers without loss. */
export function hashState(state: MatchState): string {
  return hashText(JSON.stringify(state));
}
