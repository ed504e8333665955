import type { RoomRequest, Roster } from '../../formats/rooms/messages';
import type { Invitation } from '../hud';

/** The room that this device is in. A screen that reads it follows its changes. */
export interface Party {
  readonly code: string;
  readonly invitation: Invitation;
  /** The link for a friend who is elsewhere. */
  readonly address: string;
  readonly roster: Roster;
  readonly isHost: boolean;
  /** This device has no car of its own. Its people drive by gamepads, keys and pads. */
  readonly isBigScreen: boolean;
  readonly signal: 'good' | 'poor' | 'lost';
  /** These two change too often for screens, and are for scripts. */
  readonly pingMs: number;
  readonly desyncs: number;
  ask(request: RoomRequest): void;
  leave(): void;
}
