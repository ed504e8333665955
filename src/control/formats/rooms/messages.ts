// What is said seldom, and so travels as JSON. docs/rooms.md describes the wire.
import * as v from 'valibot';
import type { Command } from '../../../model/command';
import {
  ARENA_IDS,
  BODY_IDS,
  MAX_CARS,
  MAX_LENGTH,
  MAX_SEED,
  MODE_IDS,
} from '../../../model/setup';
import type { MatchState } from '../../../model/state';
import { LEVEL_IDS } from '../../bots/levels';
import { PAINTS } from '../../session/paints';
import type { Entrant } from '../../session/seats';
import { cleanName } from '../cars/custom-car';
import { wholeNumber } from '../fields';
import { LOOK } from '../look';

export const ROOM_LIMITS = {
  /** Twelve drive, and the rest watch. */
  people: 32,
  messageBytes: 512,
  messagesPerSecond: 120,
  /** What a stalled link may deliver at once. */
  messageBurst: 600,
  /** How long a bot holds the seat of someone who has dropped. */
  heldSeconds: 60,
  /** How long a tab that is left in the background keeps its place. */
  silentMinutes: 30,
} as const;

export const EMOTES = ['hello', 'laugh', 'oops', 'goodGame'] as const;
export type Emote = (typeof EMOTES)[number];

const SHORT_TEXT = v.pipe(v.string(), v.maxLength(100));

const CHOICE = v.object({
  mode: v.picklist(MODE_IDS),
  arena: v.picklist(ARENA_IDS),
  /** As many of these as there are empty seats. */
  bots: wholeNumber(0, MAX_CARS - 1),
  difficulty: v.picklist(LEVEL_IDS),
  pickups: v.boolean(),
  length: v.optional(wholeNumber(1, MAX_LENGTH)),
});

/** The match that the host has picked. */
export type RoomChoice = v.InferOutput<typeof CHOICE>;

export const HELLO = v.object({
  release: SHORT_TEXT,
  /** A secret of the player's own making, which alone gives their seat back. */
  token: v.pipe(SHORT_TEXT, v.minLength(16)),
  name: v.pipe(SHORT_TEXT, v.transform(cleanName), v.nonEmpty()),
  body: v.picklist(BODY_IDS),
  paint: wholeNumber(0, PAINTS.length - 1),
  look: v.optional(LOOK),
  watches: v.boolean(),
  /** These two count only from whoever opens the room. */
  choice: CHOICE,
  seed: wholeNumber(0, MAX_SEED),
});

export type Hello = v.InferOutput<typeof HELLO>;

export const REQUEST = v.variant('type', [
  v.object({ type: v.picklist(['rematch', 'resync', 'leave']) }),
  v.object({ type: v.literal('emote'), emote: v.picklist(EMOTES) }),
  // The host's alone.
  v.object({ type: v.picklist(['start', 'lobby', 'undo']) }),
  v.object({ type: v.literal('choose'), choice: CHOICE }),
  v.object({ type: v.literal('lock'), isLocked: v.boolean() }),
  v.object({ type: v.literal('remove'), member: wholeNumber(0, Number.MAX_SAFE_INTEGER) }),
]);

export type RoomRequest = v.InferOutput<typeof REQUEST>;

export interface Member {
  id: number;
  name: string;
  paint: number;
  /** Matches won in this room. */
  wins: number;
  isConnected: boolean;
  wantsRematch: boolean;
}

export interface RoomSeat extends Entrant {
  /** Whose it is, if anyone's. */
  member?: number;
  isBotDriving: boolean;
}

/** All that there is to know of a room, but the match's state. */
export interface Roster {
  /** Counts the room's matches and lobbies. `seats` are this one's. */
  heat: number;
  you: number;
  host: number;
  isLocked: boolean;
  /** Whether the host can still take a restart back. */
  canUndo: boolean;
  phase: 'lobby' | 'match' | 'results';
  choice: RoomChoice;
  members: Member[];
  seats: RoomSeat[];
}

export type RoomNews =
  | { type: 'roster'; roster: Roster }
  /** `commands` are those of the state's last tick. */
  | { type: 'state'; heat: number; state: MatchState; commands: readonly Command[] }
  | { type: 'emote'; member: number; emote: Emote };
