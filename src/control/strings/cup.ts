import type { Entries } from './entry';

export const CUP_STRINGS = {} as const satisfies Entries;
