import { CUP_STRINGS } from './cup';
import { MENU_STRINGS } from './menus';
import { MODEL_STRINGS } from './models';
import { PAGE_STRINGS } from './page';
import { SAVE_STRINGS } from './saves';

/** Every string that a player can see. */
export const STRINGS = {
  ...MENU_STRINGS,
  ...CUP_STRINGS,
  ...MODEL_STRINGS,
  ...SAVE_STRINGS,
  ...PAGE_STRINGS,
};

export type StringKey = keyof typeof STRINGS;
