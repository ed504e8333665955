// Work that takes long. The page spreads it over frames; all others do it at once.
import { perArena } from './arenas';
import type { ArenaId } from './setup';

/** It yields wherever it may be paused. */
export type Work<Result> = Generator<void, Result, void>;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/**
 * Gives an arena's table, and the work that is left to make it. All who ask share the one work, so
 * a match that cannot wait takes up where the page has got to.
 */
export function perArenaInSteps<Table>(
  make: (id: ArenaId) => Work<Table>,
): [tableOf: (id: ArenaId) => Table, workOn: (id: ArenaId) => Work<Table>] {
  const jobOf = perArena((id): { work: Work<Table>; table?: Table } => ({ work: make(id) }));
  function* workOn(id: ArenaId): Work<Table> {
    const job = jobOf(id);
    while (!job.table) {
      const step = job.work.next();
      if (step.done && !step.value) throw new Error(`The tables of ${id} could not be made.`);
      if (step.done) job.table = step.value;
      else yield;
    }
    return job.table;
  }
  return [perArena((id) => atOnce(workOn(id))), workOn];
}
