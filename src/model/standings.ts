import { NOBODY } from './events';
import type { Car, MatchState } from './state';

export type TieBreak = 'knockouts' | 'falls' | 'ownFalls' | 'hits' | 'seat';

/** In the order that they are tried. Each is negative when the first car has the better of it. */
const TIE_BREAKS: readonly { figure: TieBreak; compare(a: Car, b: Car): number }[] = [
  { figure: 'knockouts', compare: (a, b) => b.knockouts - a.knockouts },
  { figure: 'falls', compare: (a, b) => a.falls - b.falls },
  { figure: 'ownFalls', compare: (a, b) => a.ownFalls - b.ownFalls },
  { figure: 'hits', compare: (a, b) => b.hits - a.hits },
  { figure: 'seat', compare: (a, b) => a.id - b.id },
];

function tieBreakBetween(a: Car, b: Car): (typeof TIE_BREAKS)[number] | undefined {
  return TIE_BREAKS.find(({ compare }) => compare(a, b) !== 0);
}

/**
 * Best first: by score, then knock-outs, fewest falls, fewest own falls, hits landed and seat.
 * A team stands together, where its best car does, with its scorers first.
 */
export function standings(state: MatchState): Car[] {
  const order = [...state.cars].sort(
    (a, b) => b.score - a.score || (tieBreakBetween(a, b)?.compare(a, b) ?? 0),
  );
  const placeOf = ({ side }: Car): number => order.findIndex((car) => car.side === side);
  return [...order].sort((a, b) => placeOf(a) - placeOf(b) || b.goals - a.goals);
}

/** NOBODY until the match is finished. */
export function winningSide({ cars, winner }: MatchState): number {
  return winner === NOBODY ? NOBODY : cars[winner].side;
}

/** Whether a car has won, alone or with its team. */
export function hasWon(state: MatchState, car: number): boolean {
  return state.cars[car]?.side === winningSide(state);
}

/** A car's own part in its score: in a team, the goals that it scored. */
export function pointsOf({ setup }: MatchState, car: Car): number {
  return setup.sides ? car.goals : car.score;
}

/** The figure that parts a car from the one placed just above it, if they have equal points and are not in teams. */
export function tieBreakOf(state: MatchState, car: Car): TieBreak | undefined {
  if (state.setup.sides) return undefined;
  const places = standings(state);
  const above: Car | undefined = places[places.findIndex(({ id }) => id === car.id) - 1];
  return above?.score === car.score ? tieBreakBetween(above, car)?.figure : undefined;
}

/** A car with the top score. */
export function leaderOf({ cars }: MatchState): Car {
  let leader = cars[0];
  for (let i = 1; i < cars.length; i++) if (cars[i].score > leader.score) leader = cars[i];
  return leader;
}

/** Points from a car down to the best of its rivals; negative when it trails. */
export function leadOf({ cars }: MatchState, car: Car): number {
  let lead = Infinity;
  for (let i = 0; i < cars.length; i++) {
    if (cars[i].side !== car.side) lead = Math.min(lead, car.score - cars[i].score);
  }
  return lead;
}
