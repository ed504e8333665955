import type { Intent } from './focus';

/** What one of several people holds: half of the keyboard, or the gamepad of that index. */
export type DeviceId = 'wasd' | 'arrows' | number;

/** `other` is a gamepad's button that means nothing in the menus. */
export type Press = Intent | 'other';

/** The people who share this screen, as input sees them. */
export interface Company {
  /** Returns whether the press was its holder's own affair, and so is not for the menus. */
  claim(device: DeviceId, press: Press): boolean;
  /** `make` is all that a browser tells of which gamepad it is. */
  plug(index: number, make: string): void;
  unplug(index: number): void;
  /** Whether each car answers one device. If not, they all drive the same car. */
  readonly isSharing: boolean;
  /** It takes the place of the owner's setting. */
  readonly steering: 'point' | 'buttons';
  deviceOf(car: number): DeviceId | undefined;
}
