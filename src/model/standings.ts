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

/** Best first: by score, then knock-outs, fewest falls, fewest own falls, hits landed and seat. */
export function standings(state: MatchState): Car[] {
  return [...state.cars].sort(
    (a, b) => b.score - a.score || (tieBreakBetween(a, b)?.compare(a, b) ?? 0),
  );
}

/** The figure that parts a car from the one placed just above it, if they have equal points. */
export function tieBreakOf(state: MatchState, car: Car): TieBreak | undefined {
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

/** Points from a car down to the best of the others; negative when it trails. */
export function leadOf({ cars }: MatchState, car: Car): number {
  let lead = Infinity;
  for (let i = 0; i < cars.length; i++) {
    if (cars[i] !== car) lead = Math.min(lead, car.score - cars[i].score);
  }
  return lead;
}
