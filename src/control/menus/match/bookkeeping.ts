import { hasWon } from '../../../model/standings';
import type { Replay } from '../../formats/replay/replay';
import type { FeatId } from '../../formats/saves/progress';
import type { Saves } from '../../formats/saves/saves';
import { isShared } from '../../session/show';
import { earnedPrizes } from '../cup/prizes';
import type { Ports } from '../ports';
import type { ReplayLibrary } from '../replay-library';
import type { Coverage } from './coverage';
import { settleStakes } from './stakes';

export interface BookkeepingNeeds extends Pick<Ports, 'now' | 'cue'> {
  saves: Saves;
  replays: Pick<ReplayLibrary, 'remember'>;
}

function featsOf(
  { session: { state }, stats }: Coverage,
  car: number,
): Partial<Record<FeatId, number>> {
  // While the player was not there, a bot had the car.
  if (!stats.isWhole) return { matches: 1 };
  const { knockouts, goals, collected } = state.cars[car];
  const { longestShove, bestStreak } = stats.drivers[car];
  return {
    matches: 1,
    wins: Number(hasWon(state, car)),
    knockouts,
    goals,
    pickups: collected,
    shove: Math.round(longestShove),
    streak: bestStreak,
  };
}

/**
 * Saves a match's stars, feats, score and replay on the tick that decides it, so that nothing done after
 * can lose them. The replay is made again, with the last fall in it, for `onOver`.
 */
export function keepBooks(
  { saves, replays, now, cue }: BookkeepingNeeds,
  coverage: Coverage,
  onOver: (replay: Replay) => void,
): void {
  const { session, booking, recorder, coach } = coverage;
  let decidedAt: number | undefined;
  let isClosed = false;

  function follow(): void {
    const { state, followedCar, isOver } = session;
    if (coach && !coach.lesson && !saves.settings.lessonSeen) saves.change({ lessonSeen: true });
    if (state.stage !== 'finished' || isClosed) return;
    if (decidedAt === undefined) {
      decidedAt = now().getTime();
      const owned = earnedPrizes(saves.progress);
      if (settleStakes(booking.stakes, state, followedCar, saves) > 0) cue('star');
      // Round a shared screen, there is no telling which player owns the device.
      const owners = isShared(session) ? [] : session.localCars;
      for (const car of owners) saves.recordFeats(featsOf(coverage, car));
      coverage.prizes = earnedPrizes(saves.progress).filter((prize) => !owned.includes(prize));
    } else if (!isOver) {
      return;
    }
    const replay = recorder.finish(state, decidedAt);
    if (replay.durationSeconds > 0) replays.remember(replay);
    isClosed = isOver;
    if (isOver) onOver(replay);
  }

  session.onTick(follow);
  // A room may be joined when its match is already over.
  follow();
}
