import { ARENA_FILES } from './arena-files/list';

export const MODE_IDS = ['duel', 'brawl', 'survival', 'football', 'hill'] as const;
export const ARENA_IDS = Object.keys(ARENA_FILES) as readonly ArenaId[];
export const BODY_IDS = ['classic', 'dart', 'bruiser', 'beetle'] as const;
export const PICKUP_KINDS = ['heavy', 'shockwave', 'refill'] as const;
export const MAX_CARS = 12;
/** The longest match that a link or the command line may ask for. */
export const MAX_LENGTH = 1000;
export const MAX_SEED = 0xffffffff;

export type ModeId = (typeof MODE_IDS)[number];
export type ArenaId = keyof typeof ARENA_FILES;
export type BodyId = (typeof BODY_IDS)[number];
export type PickupKind = (typeof PICKUP_KINDS)[number];

/** All that a match starts from. */
export interface MatchSetup {
  mode: ModeId;
  arena: ArenaId;
  /** An unsigned 32-bit integer. */
  seed: number;
  /** One for each car. A lone car is in endless practice. */
  bodies: BodyId[];
  /** In a mode with teams, each car's side, 0 or 1; by default the cars take sides in turn. */
  sides?: number[];
  pickups: boolean;
  /** Replaces the mode's knock-outs to win (duel), seconds (brawl, football, hill) or rounds (survival). */
  length?: number;
  /** The car that starts each round in the first place of the ring, at -z; by default car 0. */
  frontCar?: number;
  /** The car across the ring from the front one starts at the rim, as a learner's first target. */
  parksRival?: boolean;
  /** Endless and unscored, for any number of cars. */
  practice?: boolean;
}
