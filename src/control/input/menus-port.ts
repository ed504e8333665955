import type { Settings } from '../formats/saves/settings';

export type Cue = 'tap' | 'focus' | 'back' | 'star' | 'refuse';

/** What a key or a gamepad's button asks of the game itself, wherever the focus is. */
export type Order = 'cancel' | 'pause' | 'restart' | 'camera' | 'mute';

/** What input needs to know of the screen on top. */
export interface Steerable {
  /** The first is the default, which Enter, a gamepad's A and a viewer's button take. */
  readonly actions: readonly { act(): void }[];
  /** In VR the panel stays in front of the player, for when forward is not yet known. */
  readonly followsHead?: boolean;
  /** A button that a steady gaze takes even with dwell selection off. */
  readonly alwaysDwell?: string;
}

/** One stay on one screen. Coming back to a screen is a new visit to the same `place`. */
export interface Visit {
  readonly place: object;
}

/** The menus, as input sees them. */
export interface Menus {
  readonly screen: Steerable;
  readonly visit: Visit;
  readonly isDriving: boolean;
  readonly isInVr: boolean;
  readonly settings: Readonly<Settings>;
  /** The cars that this device's players drive. */
  readonly localCars: readonly number[];
  obey(order: Order): void;
  cue(sound: Cue): void;
  /** Makes the way that the head now faces forward. */
  recentre(): void;
}
