import { NOBODY } from '../../../model/events';
import type { ArenaId, ModeId } from '../../../model/setup';
import type { Replay } from './replay';

export const MAX_KEPT_REPLAYS = 50;
/** So many finished matches are held unasked. */
export const RECENT_REPLAYS = 3;

export type ShelfName = 'kept' | 'recent';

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

export function labelOf(replay: Replay): Omit<ReplayLabel, 'id'> {
  const { mode, arena, playedAt, durationSeconds, lineup, winner, localCar } = replay;
  const sideOf = (car: number): number => lineup[car]?.side ?? car;
  const won = winner !== NOBODY && sideOf(winner) === sideOf(localCar);
  return { mode, arena, playedAt, durationSeconds, cars: lineup.length, won };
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
