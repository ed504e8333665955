// What the results say in a party, in place of what they say of a single match.
import {
  finalStandings,
  isLastRound,
  partyStandings,
  type PartyLeg,
} from '../../session/party-rounds';
import type { Session } from '../../session/session';
import { isHere, isShared } from '../../session/show';
import type { Coverage } from '../match/coverage';
import { paragraph, type Button, type Placing, type Verdict } from '../screen';
import type { Needs } from '../services';
import { driverName } from './figures';

/** The label and icon of the button that plays on. */
export function onwardLook({ say }: Needs, { booking }: Coverage): Pick<Button, 'label' | 'icon'> {
  const { leg } = booking.plan;
  if (leg)
    return { label: say(isLastRound(leg) ? 'party.again' : 'party.nextRound'), icon: 'play' };
  if (booking.stakes.kind === 'lesson') return { label: say('party.start'), icon: 'play' };
  return { label: say('results.rematch'), icon: 'restart' };
}

/** The round's placings, put in the order of the party's points. */
export function byPartyPoints(
  { say }: Needs,
  leg: PartyLeg,
  { state }: Session,
  placings: readonly Placing[],
): Placing[] {
  return partyStandings(leg, state).flatMap(({ car, points, gained }, at) =>
    placings
      .filter(({ driver }) => driver.car === car)
      .map((placing) => ({
        ...placing,
        place: at + 1,
        score: say('party.points', { points, gained }),
      })),
  );
}

/** Between rounds the `round`'s own verdict stands, with what comes next. */
export function partyVerdict(
  needs: Needs,
  leg: PartyLeg,
  session: Session,
  round: Verdict,
): Verdict {
  const { say } = needs;
  const podium = finalStandings(leg, session.state);
  if (!podium) {
    const next = leg.rounds[leg.index + 1];
    const values = { round: leg.index + 1, rounds: leg.rounds.length, words: round.headline };
    const names = { mode: say(`mode.${next.mode}`), arena: say(`arena.${next.arena}`) };
    return {
      ...round,
      headline: say('party.round', values),
      lines: [paragraph(say('party.next', names))],
    };
  }
  const [first, second] = podium;
  const isWon = isHere(session, first.car);
  const name = driverName(needs, session, first.car);
  return {
    headline: isWon && !isShared(session) ? say('party.won') : say('party.lost', { name }),
    lines: first.points === second.points ? [{ ...paragraph(say('party.tie')), faint: true }] : [],
    isWon,
  };
}
