import { setupFor, type MatchPlan } from '../../control/session/plan';
import type { Seat } from '../../control/session/seats';
import { copyCar } from '../../model/copy';
import { startDrop } from '../../model/falling';
import { createMatch, step } from '../../model/match';
import type { Car, MatchState } from '../../model/state';

/** A lobby's deck, under way at once. A car that was on the last one stays where it was, and a new one drops in. */
export function openFreeDrive(
  plan: MatchPlan,
  seats: readonly Seat[],
  before: readonly (Car | undefined)[],
): MatchState {
  const state = createMatch({ ...setupFor(plan, seats), pickups: false, practice: true });
  while (state.stage === 'countdown') step(state, []);
  state.events.length = 0;
  const carried = before.map((car, id) => (car?.body === seats[id].body ? car : undefined));
  if (!before.some(Boolean)) return state;

  state.cars.forEach((car, id) => {
    const old = carried[id];
    if (old) copyCar({ ...old, id, side: id, creditTicks: 0 }, car);
  });
  for (const car of state.cars) if (!carried[car.id]) startDrop(state, car);
  return state;
}
