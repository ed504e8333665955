import type { Replay } from '../../formats/replay/replay';
import type { Saves } from '../../formats/saves/saves';
import type { Ports } from '../ports';
import type { ReplayLibrary } from '../replay-library';
import type { Coverage } from './coverage';
import { settleStakes } from './stakes';

export interface BookkeepingNeeds extends Pick<Ports, 'now' | 'cue'> {
  saves: Saves;
  replays: Pick<ReplayLibrary, 'remember'>;
}

/**
 * Saves a match's stars, score and replay on the tick that decides it, so that nothing done after
 * can lose them. The replay is made again, with the last fall in it, for `onOver`.
 */
export function keepBooks(
  { saves, replays, now, cue }: BookkeepingNeeds,
  { session, booking, recorder, coach }: Coverage,
  onOver: (replay: Replay) => void,
): void {
  let decidedAt: number | undefined;
  let isClosed = false;

  function follow(): void {
    const { state, followedCar, isOver } = session;
    if (coach && !coach.lesson && !saves.settings.lessonSeen) saves.change({ lessonSeen: true });
    if (state.stage !== 'finished' || isClosed) return;
    if (decidedAt === undefined) {
      decidedAt = now().getTime();
      if (settleStakes(booking.stakes, state, followedCar, saves) > 0) cue('star');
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
