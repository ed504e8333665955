// What passes between a room and a phone that is used as a pad, and so plays no match of its own.
import type { MatchEvent } from '../../../model/events';
import type { Mode } from '../../../model/modes/mode';
import type { CarPhase, MatchStage } from '../../../model/state';

/** What a pad's thumbs are doing. It holds until the next comes. */
export interface Thumbs {
  /** `stick` points a way on the big screen. `away` leaves the car to a bot. */
  grip: (typeof GRIPS)[number];
  /** From -1 to 1. With `buttons` they are the wheel and the pedal. */
  across: number;
  up: number;
  boost: boolean;
}

export const GRIPS = ['away', 'stick', 'buttons'] as const;

/** How the match stands for one pad's car. */
export interface PadStatus {
  mode: Mode['id'];
  stage: MatchStage;
  phase: CarPhase;
  /** The boost's, from 0 to 1. */
  charge: number;
  score: number;
  place: number;
  hasWon: boolean;
  /** A car, or NOBODY. */
  winner: number;
}

/** The events that a pad shows or buzzes for. */
export type PadEvent = Extract<MatchEvent, { type: 'count' | 'hit' | 'fall' }>;

export type PadNews =
  /** With no status, the pad has no car in this heat. */
  { type: 'status'; status?: PadStatus } | { type: 'event'; event: PadEvent };
