import type { PickupKind } from './setup';

/** Stands where a car's id would, for an obstacle or for no one. */
export const NOBODY = -1;

/** What happened in a tick, for picture, sound and replays. Cars are named by id. */
export type MatchEvent =
  /** 3, 2, 1, then 0 for "go". */
  | { type: 'count'; number: number }
  /** `strength` is the impulse as a share of a full boosted hit's, from 0 to 1. */
  | { type: 'hit'; car: number; other: number; x: number; z: number; strength: number }
  | { type: 'boost'; car: number }
  /** `by` is NOBODY for an own fall. */
  | { type: 'fall'; car: number; by: number }
  | { type: 'land'; car: number }
  | { type: 'pickup'; car: number; kind: PickupKind; x: number; z: number }
  | { type: 'deck-warning' }
  /** The deck between the two radii gives way. */
  | { type: 'crumble'; outerRadius: number; innerRadius: number }
  | { type: 'sudden-death' }
  | { type: 'round-over'; winner: number }
  | { type: 'finish'; winner: number };
