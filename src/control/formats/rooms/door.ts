// How a client gets a socket to a room. docs/hosting.md lists the requests.
import type { RoomEnd } from './link';

/** A room server sets this header on its answer to HEAD, which a static host leaves out. */
export const ROOMS_HEADER = 'Canyon-Rooms';
/** In the same answer, the port on which this host has the game over https. */
export const SECURE_PORT_HEADER = 'Canyon-Secure-Port';

/** The types of Colyseus message. One holds the wire's bytes, and the last a `RoomEnd` as text. */
export const CHANNELS = { wire: 0, end: 1 } as const;

/** A place that is kept for a few seconds, for one socket. */
export interface Ticket {
  code: string;
  /** From the socket's host on, or from below the room server's own address if it has no `host`. */
  path: string;
  host?: string;
  /** Given when guests could not use the address that the client has. */
  pageUrl?: string;
}

/** The answer to a greeting that is posted to `rooms/new` or `rooms/CODE`. */
export type DoorAnswer = Ticket | { end: RoomEnd };
