import type { ArenaId, MatchSetup, ModeId } from '../setup';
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

/** Whether a mode can be played in an arena. Football and the pitch go only with each other. */
export function suits(mode: ModeId, arena: ArenaId): boolean {
  return (mode === 'football') === ((arena as string) === 'pitch');
}
