import { arenaSuiting, suits } from '../../model/modes/list';
import { MODE_IDS } from '../../model/setup';
import { carCountFor } from './car-count';
import { drawParty, type PartyLeg } from './party-rounds';
import type { MatchPlan } from './plan';

/** What can be chosen: a party, or one match in a mode. */
export const GAME_IDS = ['party', ...MODE_IDS] as const;
export type GameId = (typeof GAME_IDS)[number];

/** A party's `arena` is its first, and its `length` is the seconds of a round. */
export interface MatchChoice extends Omit<MatchPlan, 'mode' | 'leg'> {
  mode: GameId;
}

/** What a new room plays, but for what its founder asks. */
export const ROOM_PARTY = { mode: 'party', bots: 3, pickups: true } as const;

type Pair = Pick<MatchChoice, 'mode' | 'arena'>;

/** Where a mode and an arena do not go together, the one that is not `kept` gives way. */
export function paired({ mode, arena }: Pair, kept: keyof Pair = 'mode'): Pair {
  if (mode === 'party' || suits(mode, arena)) return { mode, arena };
  if (kept === 'mode') return { mode, arena: arenaSuiting(mode) };
  return { mode: suits('brawl', arena) ? 'brawl' : 'football', arena };
}

/** The match to play for a choice: of a party, the first round unless it has come to `leg`. */
export function planFor(choice: MatchChoice, people: number, leg?: PartyLeg): MatchPlan {
  const { mode, arena } = paired(choice);
  if (mode !== 'party') return { ...choice, mode, arena };
  leg ??= drawParty(choice.seed, arena, choice.length);
  const round = { ...choice, ...leg.rounds[leg.index] };
  // The same cars play every round, and one of those may need even teams.
  const cars = carCountFor(people, choice.bots, true);
  return cars > 1 ? { ...round, leg, bots: cars - people } : round;
}
