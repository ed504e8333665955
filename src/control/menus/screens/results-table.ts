import { pointsOf, standings } from '../../../model/standings';
import type { RouteTo } from '../routes';
import { button, type Describe, type TableRow } from '../screen';
import type { Needs } from '../services';
import { nameplateOf } from './figures';
import { tieLines } from './verdict';

const COLUMNS = ['results.knockouts', 'results.falls', 'results.hits'] as const;

/** A finished match's figures. */
export function resultsTableScreen(
  needs: Needs,
  { coverage: { session }, exhibit }: RouteTo<'results-table'>,
): Describe {
  const { say, screens } = needs;
  const { state } = session;
  const scored = state.setup.sides ? 'results.goals' : 'results.points';
  return () => ({
    name: 'results-table',
    shape: 'side',
    title: say('results.table'),
    body: [
      { kind: 'row', cells: [say(scored), ...COLUMNS.map((key) => say(key))] },
      ...standings(state).map((car, at): TableRow => ({
        kind: 'row',
        driver: nameplateOf(needs, session, car.id),
        place: at + 1,
        cells: [pointsOf(state, car), car.knockouts, car.falls, car.hits].map(String),
      })),
      ...tieLines(needs, session, session.followedCar),
    ],
    actions: [button('done', { label: say('action.done'), icon: 'check', act: screens.close })],
    back: screens.close,
    exhibit,
  });
}
