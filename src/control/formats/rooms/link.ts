import type { Hello } from './messages';

/** Why a room cannot be joined, or has been left. Each has its own words, as `room.end.NAME`. */
export const ROOM_ENDS = [
  'unknown',
  'ended',
  'full',
  'locked',
  'removed',
  /** The same player has joined from another tab. */
  'replaced',
  'oldRelease',
  'unreachable',
  /** This copy of the game has no room server. */
  'noServer',
  /** The server has all the rooms that it takes, or this address has asked too often. */
  'busy',
  'closing',
  /** The client sent junk, or too much. */
  'rude',
] as const;

export type RoomEnd = (typeof ROOM_ENDS)[number];

export interface RoomListener {
  onBytes(bytes: Uint8Array): void;
  /** False while the link is down and being tried again. After that the room sends all afresh. */
  onLink(isUp: boolean): void;
  /** The last call. It is not made after `leave`. */
  onEnd(reason: RoomEnd): void;
}

/** A player's line to one room. It rejoins by itself. */
export interface RoomLink {
  readonly code: string;
  /** The page's address as guests can reach it. */
  readonly pageUrl: string;
  /** Bytes that are sent while the link is down are lost. */
  send(bytes: Uint8Array): void;
  leave(): void;
}

/**
 * Joins the room of that code, or with none makes a new one. It adds this tab's secret token to the
 * greeting, and fails with a Refusal. The listener hears nothing until the promise has been kept.
 */
export type JoinRoom = (
  code: string | undefined,
  hello: Omit<Hello, 'token'>,
  listener: RoomListener,
) => Promise<RoomLink>;
