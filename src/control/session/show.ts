import type { EventFeed } from './event-log';
import type { Picture } from './picture';
import type { Entrant } from './seats';

/** A match to look at. The view cannot tell a session from a replay. */
export interface Show {
  /** One for each car, in order of id. */
  readonly lineup: readonly Entrant[];
  /** The cars of the people at this screen. */
  readonly localCars: readonly number[];
  /** The car that the camera, the ears and the seat in VR go with, or NOBODY. */
  readonly followedCar: number;
  /** The rival that a coach's hint means, if any. */
  readonly quarry?: number;
  readonly picture: Picture;
  readonly events: EventFeed;
  /** Counts jumps in time, after which the view starts afresh. */
  readonly cuts: number;
  /** How a flat screen watches it. */
  readonly camera: Watching;
  /** How much hangs on it just now. */
  readonly drama: 'none' | 'match' | 'match-point';
}

/** `player` is by the player's choice of camera, and `tour` is the title's slow circle. */
export type Watching =
  { style: 'player' | 'tour' | 'orbit' } | { style: 'chase' | 'close-up'; car: number };

/** Whether people play round this screen together. Then no one is "you", and no car is the camera's. */
export function isShared({ lineup }: Pick<Show, 'lineup'>): boolean {
  for (let car = 0; car < lineup.length; car++) if (lineup[car].sharesScreen) return true;
  return false;
}

/** Whether a car's driver is looking at this screen. */
export function isHere(show: Pick<Show, 'lineup' | 'localCars'>, car: number): boolean {
  return show.localCars.includes(car) || show.lineup[car]?.sharesScreen === true;
}
