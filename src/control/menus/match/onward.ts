// What follows the lesson and each round of a party. Any other match is followed by its rematch.
import type { ArenaId } from '../../../model/setup';
import { planFor } from '../../session/choice';
import { legAfter } from '../../session/party-rounds';
import type { MatchPlan } from '../../session/plan';
import type { Profile } from '../profile';
import type { Booking, Coverage } from './coverage';
import { arenaAfter, partySketch, type Sketch } from './plans';

/** Known from the start, so that it can load during play. A room's host decides what follows a party. */
export function nextArenaOf({ plan: { leg, arena }, stakes }: Booking): ArenaId | undefined {
  const startsParty = stakes.kind === 'lesson' || (leg && stakes.kind !== 'room');
  return leg?.rounds.at(leg.index + 1)?.arena ?? (startsParty ? arenaAfter(arena) : undefined);
}

/** The next round, or else a new party. */
export function sequelOf(
  { booking, session }: Coverage,
  profile: Profile,
): Sketch | MatchPlan | undefined {
  const { plan, stakes, players } = booking;
  const arena = nextArenaOf(booking);
  if (!arena || stakes.kind === 'room') return undefined;
  if (!plan.leg) return partySketch(profile, arena);
  const leg = legAfter(plan.leg, session.state);
  if (leg) return planFor({ ...plan, mode: 'party' }, players.length, leg);
  const { bots, difficulty, body, pickups } = plan;
  return { mode: 'party', arena, length: plan.leg.seconds, bots, difficulty, body, pickups };
}
