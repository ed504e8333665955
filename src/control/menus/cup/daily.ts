import type { MatchPlan } from '../../session/plan';
import { checksum } from '../../formats/checksum';
import { Refusal } from '../../words/message';

// These lists are not the model's, so that a date's match stays the same however those grow.
// Never edit an era that has begun: add one that starts after the release that brings it.
const ERAS = [
  {
    from: '',
    modes: ['duel', 'brawl', 'survival'],
    arenas: ['canyon', 'ice', 'pinball', 'hole', 'sweeper'],
    bodies: ['classic', 'dart', 'bruiser', 'beetle'],
  },
  {
    from: '2026-12-27',
    modes: ['duel', 'football', 'brawl', 'hill', 'survival'],
    arenas: ['canyon', 'islands', 'ice', 'tiles', 'pinball', 'corral', 'hole', 'sweeper'],
    bodies: [
      'classic',
      'dart',
      'bruiser',
      'beetle',
      'classic',
      'bruiser',
      'dart',
      'classic',
      'beetle',
    ],
  },
] as const;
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
  // The lists' lengths share no factor, so every mix comes up.
  const { modes, arenas, bodies } = ERAS.findLast(({ from }) => from <= date) ?? ERAS[0];
  const mode = inTurn(modes);
  return {
    mode,
    arena: mode === 'football' ? 'pitch' : inTurn(arenas),
    bots: mode === 'duel' ? 1 : CROWDS[seed % CROWDS.length],
    difficulty: WEEKEND.includes(midnight.getUTCDay()) ? 'hard' : 'normal',
    seed,
    body: inTurn(bodies),
    pickups: true,
  };
}

/** The calendar date where the player is, as `YYYY-MM-DD`. */
export function localDate(now: Date): string {
  const sameDayInUtc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(sameDayInUtc).toISOString().slice(0, 10);
}
