// What is said seldom, and so travels as JSON. docs/rooms.md describes the wire.
import * as v from 'valibot';
import type { Command } from '../../../model/command';
import { ARENA_IDS, BODY_IDS, MAX_CARS, MAX_LENGTH, MAX_SEED } from '../../../model/setup';
import type { MatchState } from '../../../model/state';
import { LEVEL_IDS } from '../../bots/levels';
import { GAME_IDS } from '../../session/choice';
import { PAINTS } from '../../session/paints';
import type { PartyLeg } from '../../session/party-rounds';
import type { Entrant } from '../../session/seats';
import { cleanName } from '../cars/custom-car';
import { wholeNumber } from '../fields';
import { LOOK } from '../look';
import type { PadNews } from './pad-messages';

/** Raise it with any change to the messages, or to a rule that the trial in release.ts does not meet. */
export const WIRE_VERSION = 2;
/** A pad plays no match, so it can share a room with any release that has its wire. */
export const PAD_RELEASE = `${WIRE_VERSION}.pad`;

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

/** A `screen` is a big one, whose people drive by its gamepads and keys, or each by a `pad`. */
export const ROLES = ['player', 'watcher', 'screen', 'pad'] as const;
export type RoomRole = (typeof ROLES)[number];

const FARTHEST_METRES = 10_000;
const MEASURE = v.pipe(v.number(), v.minValue(-FARTHEST_METRES), v.maxValue(FARTHEST_METRES));
const MEMBER_ID = wholeNumber(0, Number.MAX_SAFE_INTEGER);
/** Tells one of a big screen's own people from the next. */
const SLOT = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const SHORT_TEXT = v.pipe(v.string(), v.maxLength(100));

const CHOICE = v.object({
  mode: v.picklist(GAME_IDS),
  arena: v.picklist(ARENA_IDS),
  /** As many of these as there are empty seats. */
  bots: wholeNumber(0, MAX_CARS - 1),
  difficulty: v.picklist(LEVEL_IDS),
  pickups: v.boolean(),
  length: v.optional(wholeNumber(1, MAX_LENGTH)),
});

/** The match that the host has picked. */
export type RoomChoice = v.InferOutput<typeof CHOICE>;

const OUTFIT = v.object({
  name: v.pipe(SHORT_TEXT, v.transform(cleanName), v.nonEmpty()),
  body: v.picklist(BODY_IDS),
  paint: wholeNumber(0, PAINTS.length - 1),
  look: v.optional(LOOK),
});

/** How someone would like to be called and seen. */
export type Outfit = v.InferOutput<typeof OUTFIT>;

export const HELLO = v.object({
  release: SHORT_TEXT,
  /** A secret of the player's own making, which alone gives their seat back. */
  token: v.pipe(SHORT_TEXT, v.minLength(16)),
  ...OUTFIT.entries,
  role: v.picklist(ROLES),
  /** The big screen whose code a pad has scanned. */
  at: v.optional(MEMBER_ID),
  /** These two count only from whoever opens the room. */
  choice: v.optional(CHOICE),
  seed: v.optional(wholeNumber(0, MAX_SEED)),
});

export type Hello = v.InferOutput<typeof HELLO>;

export const REQUEST = v.variant('type', [
  v.object({ type: v.picklist(['rematch', 'resync', 'leave']) }),
  v.object({ type: v.literal('emote'), emote: v.picklist(EMOTES) }),
  v.object({ type: v.literal('dress'), outfit: OUTFIT }),
  // A big screen's alone. To `sit` again is to dress anew, and the `view` is its camera's.
  v.object({ type: v.literal('sit'), slot: SLOT, outfit: OUTFIT }),
  v.object({ type: v.literal('stand'), slot: SLOT }),
  v.object({
    type: v.literal('view'),
    view: v.object(v.entriesFromList(['x', 'y', 'z', 'azimuth', 'pitch', 'distance'], MEASURE)),
  }),
  // The host's alone.
  v.object({ type: v.picklist(['start', 'lobby', 'undo']) }),
  v.object({ type: v.literal('choose'), choice: CHOICE }),
  v.object({ type: v.literal('lock'), isLocked: v.boolean() }),
  v.object({ type: v.literal('remove'), member: MEMBER_ID }),
]);

export type RoomRequest = v.InferOutput<typeof REQUEST>;

export interface Member extends Omit<Outfit, 'look'> {
  id: number;
  /** Someone on a `couch` drives by a big screen's gamepad or keys, and has its `slot` there. */
  role: RoomRole | 'couch';
  slot?: number;
  /** The big screen that a pad or a couch is at. */
  at?: number;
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
  /** While a party is being played. */
  leg?: PartyLeg;
  members: Member[];
  seats: RoomSeat[];
}

export type RoomNews =
  | { type: 'roster'; roster: Roster }
  /** `commands` are those of the state's last tick. */
  | { type: 'state'; heat: number; state: MatchState; commands: readonly Command[] }
  | { type: 'emote'; member: number; emote: Emote }
  | PadNews;
