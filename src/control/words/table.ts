import { COUCH_STRINGS } from './couch';
import { ARENA_STRINGS } from './arenas';
import { CUP_STRINGS } from './cup';
import { LOOK_STRINGS } from './looks';
import { MATCH_STRINGS } from './match';
import { MENU_STRINGS } from './menus';
import { MODEL_STRINGS } from './models';
import { PAD_STRINGS } from './pad';
import { PAGE_STRINGS } from './page';
import { PRIZE_STRINGS } from './prizes';
import { RESULT_STRINGS } from './results';
import { PARTY_STRINGS } from './party';
import { ROOM_STRINGS } from './rooms';
import { SAVE_STRINGS } from './saves';
import { SETTINGS_STRINGS } from './settings';
import { VR_STRINGS } from './vr';

/** Every string that a player can see. */
export const STRINGS = {
  ...MENU_STRINGS,
  ...ARENA_STRINGS,
  ...MATCH_STRINGS,
  ...SETTINGS_STRINGS,
  ...VR_STRINGS,
  ...CUP_STRINGS,
  ...RESULT_STRINGS,
  ...PRIZE_STRINGS,
  ...LOOK_STRINGS,
  ...MODEL_STRINGS,
  ...SAVE_STRINGS,
  ...PARTY_STRINGS,
  ...ROOM_STRINGS,
  ...COUCH_STRINGS,
  ...PAD_STRINGS,
  ...PAGE_STRINGS,
};

export type StringKey = keyof typeof STRINGS;
