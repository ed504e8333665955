import { NOBODY } from '../../../model/events';
import { hasWon, standings, tieBreakOf } from '../../../model/standings';
import { challengeScore } from '../../formats/links/score';
import type { Session } from '../../session/session';
import { isHere, isShared } from '../../session/show';
import { starsMet } from '../cup/challenges';
import type { Coverage } from '../match/coverage';
import { paragraph, type Paragraph, type Verdict } from '../screen';
import type { Needs } from '../services';
import { starLines } from './briefings';
import { driverName } from './figures';
import { tallyOf } from './lobby';
import { partyVerdict } from './party-results';
import { signalWords } from './room-buttons';
import { teamName } from './teams';

const TALLIED = 3;

const aside = (text: string): Paragraph => ({ ...paragraph(text), faint: true });

function teamHeadlineOf(needs: Needs, session: Session): string {
  const { state, followedCar } = session;
  const { side, score: won } = state.cars[state.winner];
  const lost = state.cars.find((car) => car.side !== side)?.score ?? 0;
  const isOwn = !isShared(session) && hasWon(state, followedCar);
  const team = teamName(needs, side);
  return needs.say(isOwn ? 'results.ownTeamWon' : 'results.teamWon', { team, won, lost });
}

/** In a crowd it gives a lone player's place, since their row may be on a later page. */
function headlineOf(needs: Needs, session: Session): string {
  const { say } = needs;
  const { state, followedCar } = session;
  if (state.setup.sides) return teamHeadlineOf(needs, session);
  const count = state.cars.length;
  const isAlone = !isShared(session) && followedCar !== NOBODY;
  if (isAlone && state.winner === followedCar) return say('results.won');
  if (!isAlone || count === 2) {
    return say('results.lost', { name: driverName(needs, session, state.winner) });
  }
  const place = standings(state).findIndex(({ id }) => id === followedCar) + 1;
  return say('results.placed', { place, count });
}

/** Explains the tie that a car is in, or else one for first place. */
export function tieLines(needs: Needs, session: Session, car = NOBODY): Paragraph[] {
  const { state } = session;
  const order = standings(state);
  const place = order.findIndex(({ id }) => id === car);
  for (const below of place < 0 || isShared(session) ? [1] : [place, place + 1, 1]) {
    const reason = below < order.length && tieBreakOf(state, order[below]);
    if (!reason) continue;
    const [name, other] = [below - 1, below].map((at) => driverName(needs, session, order[at].id));
    return [aside(needs.say('results.tie', { name, other, reason: needs.say(`tie.${reason}`) }))];
  }
  return [];
}

function roomLines(needs: Needs<'matches'>): Paragraph[] {
  const {
    say,
    matches: { party },
  } = needs;
  if (!party) return [];
  const trouble = signalWords(needs, party);
  if (trouble) return [paragraph(trouble, 'warning')];
  const winners = tallyOf(party).filter(({ score }) => score > 0);
  const tally = winners
    .slice(0, TALLIED)
    .map(({ name, score }) => `${name} ${score}`)
    .join(' · ');
  return tally ? [aside(say('room.tally', { tally }))] : [];
}

export function verdictOf(
  needs: Needs<'tell' | 'profile' | 'matches'>,
  coverage: Coverage,
): Verdict {
  const { say, profile } = needs;
  const { session, booking } = coverage;
  const { stakes } = booking;
  const { state, followedCar } = session;
  const score = followedCar === NOBODY ? 0 : challengeScore(state, followedCar);
  const tie = tieLines(needs, session);
  const told = (...lines: Paragraph[]): Verdict => ({
    headline: headlineOf(needs, session),
    lines: [...lines, ...tie],
    isWon: state.cars.some(({ id }) => hasWon(state, id) && isHere(session, id)),
  });

  const { leg } = booking.plan;
  if (leg) {
    const verdict = partyVerdict(needs, leg, session, told());
    return { ...verdict, lines: [...verdict.lines, ...roomLines(needs)] };
  }
  switch (stakes.kind) {
    case 'lesson':
    case 'free':
      return coverage.canDare ? told(aside(say('results.score', { score }))) : told();
    case 'room':
      return told(...roomLines(needs));
    case 'cup':
      return told(
        ...starLines(needs, stakes.challenge, starsMet(stakes.challenge, state, followedCar)),
      );
    case 'daily':
      return told(
        paragraph(say('results.daily', { score, best: profile.progress.daily[stakes.date] })),
      );
    case 'dare': {
      const { score: target, name = say('dare.friend') } = stakes.dare;
      const outcome = score === target ? 'dare.tied' : score > target ? 'dare.won' : 'dare.lost';
      const { lines } = told(paragraph(say('dare.scores', { score, target, name })));
      return { headline: say(outcome, { name }), lines, isWon: score > target };
    }
  }
}
