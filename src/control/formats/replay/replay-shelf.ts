import type { ArenaId, ModeId } from '../../../model/setup';
import type { Replay } from './replay';

export const MAX_KEPT_REPLAYS = 50;

/** Enough of a kept replay to list it. */
export interface ReplayLabel {
  id: string;
  mode: ModeId;
  arena: ArenaId;
  playedAt: number;
  durationSeconds: number;
  cars: number;
  won: boolean;
}

/** Replays kept on the device. Every failure is a Refusal, and costs no replay kept before. */
export interface ReplayShelf {
  /** Newest first. */
  list(): Promise<ReplayLabel[]>;
  load(id: string): Promise<Replay>;
  /** Keeping the same replay twice keeps one. A full shelf refuses; it never drops the oldest. */
  save(replay: Replay): Promise<void>;
  remove(id: string): Promise<void>;
}
