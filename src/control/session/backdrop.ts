import { idleCommand } from '../../model/command';
import { suits } from '../../model/modes/list';
import type { ArenaId } from '../../model/setup';
import { TICKS_PER_SECOND } from '../../model/state';
import { TUNING } from '../../model/tuning';
import { LocalSession } from './local-session';
import { seatsFor, setupFor, type MatchPlan } from './plan';
import type { Session } from './session';

const PLAN: Omit<MatchPlan, 'arena' | 'seed'> = {
  mode: 'brawl',
  bots: 8,
  difficulty: 'normal',
  body: 'classic',
  pickups: false,
  // Far longer than anyone stays on the title.
  length: 1e6,
};
const KICKABOUT = { mode: 'football', bots: 6 } as const;

/** The bots' match that plays behind the menus. It is under way from its first frame. */
export function openBackdrop(arena: ArenaId, seed: number): Session {
  const plan = { ...PLAN, ...(suits('football', arena) && KICKABOUT), arena, seed };
  const seats = seatsFor(plan, []);
  const session = new LocalSession(setupFor(plan, seats), seats);
  session.advance(TUNING.countdownSeconds * TICKS_PER_SECOND, idleCommand);
  session.events.forget();
  return session;
}
