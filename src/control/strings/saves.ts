import type { Entries } from './entry';

export const SAVE_STRINGS = {} as const satisfies Entries;
