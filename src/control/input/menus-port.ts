import type { Settings } from '../formats/saves/settings';
import type { Company } from './company';
import type { Order } from './focus';

export type Cue = 'tap' | 'focus' | 'back' | 'star' | 'refuse';

export interface Choosable {
  disabled?: boolean;
  /** Never the default, since a press that was meant for boost would take it. */
  onPurpose?: boolean;
  act(): void;
}

/** What input needs to know of the screen on top. */
export interface Steerable {
  /** The first is the default, which Enter, a gamepad's A and a viewer's button take. */
  readonly actions: readonly Choosable[];
  /**
   * In VR the panel comes to rest in front of the player, for when forward is not yet known. Aim
   * means nothing then, so the viewer's button does `onPress` wherever the gaze is.
   */
  readonly followsHead?: boolean;
  onPress?(): void;
  /** A button that a steady gaze takes even with dwell selection off. */
  readonly alwaysDwell?: string;
}

export function defaultActionOf({ actions: [first] }: Steerable): Choosable | undefined {
  return first?.disabled || first?.onPurpose ? undefined : first;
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
  /** Whether the camera on view is the player's to move. */
  readonly takesSwipes: boolean;
  readonly isInVr: boolean;
  readonly settings: Readonly<Settings>;
  /** The cars that this device's players drive. */
  readonly localCars: readonly number[];
  readonly company: Company;
  obey(order: Order): void;
  cue(sound: Cue): void;
  /** Makes the way that the head now faces forward. */
  recentre(): void;
}
