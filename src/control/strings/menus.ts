import type { Entries } from './entry';

export const MENU_STRINGS = {} as const satisfies Entries;
