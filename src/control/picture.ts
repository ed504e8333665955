import type { Arena, CarPhase, MatchStage, Obstacle, Pickup } from '../model/state';

export interface CarPicture {
  x: number;
  y: number;
  z: number;
  heading: number;
  vx: number;
  vz: number;
  /** The wheel's position, from -1 to 1. */
  steer: number;
  phase: CarPhase;
  phaseSeconds: number;
  /** How far the boost has recharged, from 0 to 1. */
  charge: number;
  boosting: boolean;
  struck: boolean;
  shielded: boolean;
  heavy: boolean;
  score: number;
}

/**
 * One instant of a match: all that is drawn or heard, besides events. A live match and a replay
 * both hand the view these. Their makers reuse them, so copy what must outlive a frame.
 */
export interface Picture {
  /** Since the match began; it stands still in a pause and crawls in slow motion. */
  seconds: number;
  stage: MatchStage;
  clockSeconds: number;
  round: number;
  arena: Arena;
  cars: CarPicture[];
  obstacles: Obstacle[];
  pickups: Pickup[];
}
