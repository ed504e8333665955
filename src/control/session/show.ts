import type { Entrant } from './seats';
import type { Picture } from './picture';
import type { TimedEvent } from '../formats/replay/replay';

/** A match to look at. The view cannot tell a live one from a replay. */
export interface Show {
  readonly lineup: readonly Entrant[];
  /** NOBODY if the player only watches. */
  readonly localCar: number;
  readonly picture: Picture;
  /** What has happened since the view last emptied this list. */
  readonly events: TimedEvent[];
  /** Counts jumps in time, after which the view starts afresh. */
  readonly cuts: number;
  /** How a flat screen watches it. */
  readonly camera: Watching;
}

/** `player` is by the player's choice of camera, and `tour` is the title's slow circle. */
export type Watching =
  { style: 'player' | 'tour' | 'orbit' } | { style: 'chase' | 'close-up'; car: number };
