import { createArena } from '../arenas';
import type { ArenaId } from '../setup';
import { workOnLattice } from './lattice';
import { workOnSurvey } from './survey';
import { waysOf } from './ways';
import type { Work } from '../work';

/** All the slow work that an arena's first match would otherwise do in one tick. */
export function* surveying(id: ArenaId): Work<void> {
  const { isRing } = yield* workOnSurvey(id);
  if (isRing) return;
  yield* workOnLattice(id);
  const centre = { x: 0, z: 0 };
  waysOf(id).markHome(createArena(id), centre, centre);
}
