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
  /** The ball is hit; `car` is NOBODY for a rail. `strength` runs from 0 to 1. */
  | { type: 'kick'; car: number; x: number; z: number; strength: number }
  /** A goal for `side`. `car` is its scorer, who is of the other side if `isOwn`, or NOBODY. */
  | { type: 'goal'; side: number; car: number; isOwn: boolean; x: number; z: number }
  /** The teams line up again after a goal. */
  | { type: 'kick-off' }
  /** The ring has moved here. */
  | { type: 'hill-move'; x: number; z: number }
  | { type: 'hill-point'; car: number }
  | { type: 'deck-warning' }
  /** The deck between the two radii gives way. */
  | { type: 'crumble'; outerRadius: number; innerRadius: number }
  /** At the middle of the tile, or of the section of rail. */
  | { type: 'tile-crack' | 'tile-drop' | 'rail-break'; x: number; z: number }
  | { type: 'sudden-death' }
  | { type: 'round-over'; winner: number }
  | { type: 'finish'; winner: number };
