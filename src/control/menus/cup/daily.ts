import { MODES } from '../../../model/modes/list';
import type { MatchPlan } from '../../session/plan';
import { checksum } from '../../formats/checksum';
import { Refusal } from '../../words/message';

// These lists are not the model's, so that a release that adds an arena still gives the same
// day's match as the one before. Their lengths share no factor: each mix comes up once in 60 days.
const DAILY_MODES = ['duel', 'brawl', 'survival'] as const;
const BODIES = ['classic', 'dart', 'bruiser', 'beetle'] as const;
const ARENAS = ['canyon', 'ice', 'pinball', 'hole', 'sweeper'] as const;
const CROWDS = [3, 5, 7];
const WEEKEND = [6, 0];
const DAY_MS = 86_400_000;

/** The challenge for a `YYYY-MM-DD`, the same for everyone. Weekends are harder. */
export function dailyPlan(date: string): MatchPlan {
  const midnight = new Date(`${date}T00:00Z`);
  const day = midnight.getTime() / DAY_MS;
  if (Number.isNaN(day) || midnight.toISOString().slice(0, 10) !== date) {
    throw new Refusal({ key: 'daily.badDate', values: { date } });
  }
  const inTurn = <Item>(list: readonly Item[]): Item => list[Math.abs(day) % list.length];
  const seed = checksum(date);
  const mode = inTurn(DAILY_MODES);
  return {
    mode,
    arena: inTurn(ARENAS),
    bots: MODES[mode].rivals ?? CROWDS[seed % CROWDS.length],
    difficulty: WEEKEND.includes(midnight.getUTCDay()) ? 'hard' : 'normal',
    seed,
    body: inTurn(BODIES),
    pickups: true,
  };
}

/** The calendar date where the player is, as `YYYY-MM-DD`. */
export function localDate(now: Date): string {
  const sameDayInUtc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(sameDayInUtc).toISOString().slice(0, 10);
}
