import { isPitch } from '../arenas';
import { ARENA_IDS, type ArenaId, type MatchSetup, type ModeId } from '../setup';
import { brawl } from './brawl';
import { duel } from './duel';
import { football } from './football';
import { hill } from './hill';
import type { Mode } from './mode';
import { practice } from './practice';
import { survival } from './survival';

export const MODES: Record<ModeId, Mode> = { duel, brawl, survival, football, hill };

export function modeOf(setup: MatchSetup): Mode {
  return setup.practice || setup.bodies.length === 1 ? practice : MODES[setup.mode];
}

/** Whether a mode can be played in an arena. Football and an arena with goals go only with each other. */
export function suits(mode: ModeId, arena: ArenaId): boolean {
  return (mode === 'football') === isPitch(arena);
}

/** The arena that is wanted if it suits the mode, and otherwise the first that does. */
export function arenaSuiting(mode: ModeId, wanted?: ArenaId): ArenaId {
  return wanted && suits(mode, wanted)
    ? wanted
    : (ARENA_IDS.find((id) => suits(mode, id)) ?? ARENA_IDS[0]);
}
