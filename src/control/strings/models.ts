import type { Entries } from './entry';

export const MODEL_STRINGS = {} as const satisfies Entries;
