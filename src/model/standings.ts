import type { Car, MatchState } from './state';

/** Best first: by score, then knock-outs, fewest falls, fewest own falls and hits landed. */
export function standings(state: MatchState): Car[] {
  return [...state.cars].sort(
    (a, b) =>
      b.score - a.score ||
      b.knockouts - a.knockouts ||
      a.falls - b.falls ||
      a.ownFalls - b.ownFalls ||
      b.hits - a.hits ||
      a.id - b.id,
  );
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
