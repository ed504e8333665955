import type { Entries } from './entry';

export const PAGE_STRINGS = {} as const satisfies Entries;
